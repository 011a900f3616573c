//! The part of a collection that `games` has narrowed the list and the book to.

use std::rc::{Rc, Weak};

use crate::output::PlayerFilter;
use crate::record::{Catalogue, NameWords, Selection};
use crate::rules::{Game, Side};

#[derive(Clone, Default)]
pub(in crate::console) struct Narrowing {
    pub player: Option<PlayerFilter>,
    /// The position at which `games here` was typed.
    pub position: Option<Game>,
    /// It is cached, because the book needs it at every step.
    selection: Selection,
    /// The catalogue that `selection` was made for. A save makes a new one.
    catalogue: Weak<Catalogue>,
}

impl Narrowing {
    pub fn new(player: Option<PlayerFilter>, position: Option<Game>) -> Self {
        Self { player, position, ..Self::default() }
    }

    pub fn is_narrowed(&self) -> bool {
        self.player.is_some() || self.position.is_some()
    }

    pub fn selection(&mut self, catalogue: &Rc<Catalogue>) -> &Selection {
        if !self.catalogue.ptr_eq(&Rc::downgrade(catalogue)) {
            self.catalogue = Rc::downgrade(catalogue);
            self.selection = self.select(catalogue);
        }
        &self.selection
    }

    fn select(&self, catalogue: &Catalogue) -> Selection {
        let by_player = match &self.player {
            Some(PlayerFilter { name, side }) => {
                let name = NameWords::new(name);
                let sides = side.map_or(Side::BOTH.to_vec(), |side| vec![side]);
                catalogue.select(|card| sides.iter().any(|&side| card.has_player(side, &name)))
            }
            None => Selection::All,
        };
        match &self.position {
            Some(game) => catalogue.select_reaching(game, &by_player),
            None => by_player,
        }
    }
}
