// Rust's standard library needs ProcessPrng from bcryptprimitives.dll, which Wine 8.0 lacks.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) {
    return RtlGenRandom(data, size);
}
