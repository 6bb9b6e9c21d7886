/*
 * Stands in for Electron, of which there is none for Wine. It is a program with windows, and starts as Electron's
 * source says that Electron does on Windows: see CheckCommandLineArguments and BasicStartupComplete there.
 * Then it prints its folder, its own path and its arguments, a line each, and does what the last argument says.
 */
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>
#include <windows.h>

/* electron-builder finds the fuses by this mark. */
__attribute__((used)) const char FUSES[] = "dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09" "101100011";

static void put(DWORD stream, const char *bytes, size_t count) {
  DWORD written;
  WriteFile(GetStdHandle(stream), bytes, (DWORD)count, &written, NULL);
}

static void put_line(HANDLE file, const wchar_t *text) {
  static char line[100000];
  DWORD count = (DWORD)WideCharToMultiByte(CP_UTF8, 0, text, -1, line, sizeof line, NULL, NULL);
  line[count - 1] = '\n';
  WriteFile(file, line, count, &count, NULL);
}

static DWORD get(char *bytes, DWORD most) {
  DWORD count;
  return ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, most, &count, NULL) ? count : 0;
}

static BOOL looks_like_url(const wchar_t *argument) {
  size_t scheme = wcscspn(argument, L": ");
  return argument[scheme] == L':' && scheme > 1 && iswalpha(argument[0]);
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *typed, int show) {
  int count;
  wchar_t **arguments = CommandLineToArgvW(GetCommandLineW(), &count), path[1000];
  for (int at = 1; at < count && wcscmp(arguments[at], L"--") != 0; at++) {
    if (looks_like_url(arguments[at - 1])) return -1;
  }
  put(STD_OUTPUT_HANDLE, "\r\n", 2);

  /* The portable .exe hands on no streams, so a test may ask for a file instead. */
  const wchar_t *report = _wgetenv(L"STAND_IN_REPORT"), *job = arguments[count - 1];
  HANDLE output = report ? CreateFileW(report, GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_ALWAYS, 0, NULL)
                         : GetStdHandle(STD_OUTPUT_HANDLE);
  GetCurrentDirectoryW(1000, path);
  put_line(output, path);
  GetModuleFileNameW(NULL, path, 1000);
  put_line(output, path);
  for (int at = 1; at < count; at++) put_line(output, arguments[at]);

  static char bytes[65536];
  if (wcscmp(job, L"-") == 0) {
    for (DWORD got; (got = get(bytes, sizeof bytes));) put(STD_OUTPUT_HANDLE, bytes, got);
  } else if (wcscmp(job, L"ask") == 0 && getenv("LIGHTS_ON_LAUNCHER_ASKS")) {
    put(STD_ERROR_HANDLE, "Passphrase:\x05", 12);
    DWORD got = get(bytes, sizeof bytes), written;
    WriteFile(CreateFileW(L"secret.txt", GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL), bytes, got, &written, NULL);
  } else if (wcscmp(job, L"wait") == 0) {
    /* For a minute at most, or until "stop.txt" appears. "running.txt" goes when the process does, however it ends. */
    CreateFileW(L"running.txt", GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    for (int ticks = 0; ticks < 1200 && GetFileAttributesW(L"stop.txt") == INVALID_FILE_ATTRIBUTES; ticks++) Sleep(50);
    return GetFileAttributesW(L"stop.txt") == INVALID_FILE_ATTRIBUTES ? 9 : 0;
  } else if (wcscmp(job, L"fail") == 0) {
    put(STD_ERROR_HANDLE, "refus\xc3\xa9\n", 8);
    return 3;
  }
  return 0;
}
