/* Wine 8 has no bcryptprimitives.dll. Programs in Rust and Go, such as Rolldown and esbuild, need one function of it. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
  return RtlGenRandom(bytes, (ULONG)count);
}
