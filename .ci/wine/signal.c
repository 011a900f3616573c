// signal-hook asks for the present handler with SIG_GET. Wine 8.0 installs that constant as a
// handler instead, and Ctrl-C then crashes. The linker's --wrap puts this in front of signal().

#include <signal.h>

typedef void (*handler)(int);

handler __real_signal(int number, handler action);

handler __wrap_signal(int number, handler action) {
    handler old = __real_signal(number, action);
    if (action == SIG_GET) {
        __real_signal(number, old);
    }
    return old;
}
