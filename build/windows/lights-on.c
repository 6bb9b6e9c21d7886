/*
 * lights-on.exe, the command of the Windows packages. It runs "..\Lights On.exe" as a console program should run.
 *
 * Electron is a program with windows. A prompt does not wait for it, it cannot read the keyboard, its accents come out
 * garbled, it prints a blank line first, and it exits in silence if anything follows an argument like "lab:3".
 * main/cli/launcher.ts describes what a launcher and Electron say to each other.
 */
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

#define APP L"Lights On.exe"
#define SWITCHES L"--log-level=3 --from-launcher --"
#define ASK_FOR_SECRET '\x05'
#define LONGEST_COMMAND 32768
#define PIPE_BYTES (1 << 20)
#define IDLE_MS 15
#define INTERRUPTED 130

static HANDLE input, output, errors;
static BOOL at_terminal;
static DWORD input_mode;
static UINT code_page;

static void restore_console(void) {
  if (at_terminal) SetConsoleMode(input, input_mode);
  if (code_page) SetConsoleOutputCP(code_page);
}

static _Noreturn void end(UINT status) {
  restore_console();
  ExitProcess(status);
}

static BOOL WINAPI on_interrupt(DWORD event) {
  (void)event;
  end(INTERRUPTED);
}

static BOOL write_all(HANDLE to, const char *bytes, DWORD count) {
  for (DWORD written; count > 0; bytes += written, count -= written) {
    if (!WriteFile(to, bytes, count, &written, NULL) || written == 0) return FALSE;
  }
  return TRUE;
}

static _Noreturn void fail(const char *message) {
  write_all(errors, message, (DWORD)strlen(message));
  end(1);
}

/* The arguments exactly as they were typed, so that no quoting is done twice. */
static const wchar_t *typed_arguments(void) {
  const wchar_t *at = GetCommandLineW();
  for (BOOL quoted = FALSE; *at && (quoted || (*at != L' ' && *at != L'\t')); at++) quoted ^= *at == L'"';
  return at;
}

static HANDLE inheritable(HANDLE handle) {
  HANDLE self = GetCurrentProcess(), copy = NULL;
  DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
  return copy;
}

/* Starts the app in a job, which ends it if this process is killed. What the app opens for the user lives on. */
static HANDLE start_app(HANDLE its_input, HANDLE its_output, HANDLE its_errors) {
  static wchar_t folder[LONGEST_COMMAND], app[LONGEST_COMMAND], command[LONGEST_COMMAND];
  GetModuleFileNameW(NULL, folder, LONGEST_COMMAND);
  for (int levels = 0; levels < 2 && wcsrchr(folder, L'\\'); levels++) *wcsrchr(folder, L'\\') = 0;
  if (swprintf(app, LONGEST_COMMAND, L"%ls\\" APP, folder) < 0 ||
      swprintf(command, LONGEST_COMMAND, L"\"%ls\" " SWITCHES L"%ls", app, typed_arguments()) < 0) {
    fail("lights-on: The arguments are too long for Windows.\n");
  }

  STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
  start.hStdInput = inheritable(its_input);
  start.hStdOutput = inheritable(its_output);
  start.hStdError = inheritable(its_errors);
  PROCESS_INFORMATION started;
  if (!CreateProcessW(app, command, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &start, &started)) {
    fail("lights-on: \"Lights On.exe\" cannot be started. It must be in the folder above this program's, and "
         "allowed to run. Put this program's folder on the PATH, and do not copy the program elsewhere.\n");
  }

  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
      .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
  HANDLE job = CreateJobObjectW(NULL, NULL);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, started.hProcess);
  ResumeThread(started.hThread);
  return started.hProcess;
}

/* Passes on one typed line as UTF-8. False once the person has ended the input with Ctrl+Z. */
static BOOL pass_typed_line(HANDLE to) {
  static wchar_t line[4096];
  static char bytes[3 * 4096];
  DWORD count;
  if (!ReadConsoleW(input, line, 4096, &count, NULL) || count == 0 || line[0] == 0x1A) return FALSE;
  return write_all(to, bytes, (DWORD)WideCharToMultiByte(CP_UTF8, 0, line, (int)count, bytes, sizeof bytes, 0, 0));
}

static void pass_secret(const char *prompt, DWORD count, HANDLE to) {
  SetConsoleMode(input, (input_mode | ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT) & ~ENABLE_ECHO_INPUT);
  write_all(errors, prompt, count);
  if (!pass_typed_line(to)) end(INTERRUPTED);
  SetConsoleMode(input, input_mode);
}

static char chunk[PIPE_BYTES];

/* It never waits: Chromium's helper processes may keep a pipe open after the app has ended. */
static DWORD read_chunk(HANDLE pipe) {
  DWORD count = 0;
  if (!PeekNamedPipe(pipe, NULL, 0, NULL, &count, NULL) || count == 0) return 0;
  return ReadFile(pipe, chunk, sizeof chunk, &count, NULL) ? count : 0;
}

static DWORD pass_output(HANDLE pipe) {
  static BOOL at_start = TRUE;
  DWORD count = read_chunk(pipe), blank = 0;
  while (at_start && blank < count) {
    at_start = chunk[blank] == '\r';
    if (at_start || chunk[blank] == '\n') blank++;
  }
  if (write_all(output, chunk + blank, count - blank)) return count;
  /* A reader that has seen enough is no fault. A full disk is: the answer did not arrive. */
  if (GetLastError() == ERROR_NO_DATA || GetLastError() == ERROR_BROKEN_PIPE) end(0);
  fail("lights-on: Standard output cannot be written.\n");
}

static DWORD pass_errors(HANDLE pipe, HANDLE typed) {
  DWORD count = read_chunk(pipe);
  /* The app waits once it has asked, so the question is the last thing in the pipe. */
  if (typed && count > 0 && chunk[count - 1] == ASK_FOR_SECRET) pass_secret(chunk, count - 1, typed);
  else write_all(errors, chunk, count);
  return count;
}

int wmain(int count, wchar_t **arguments) {
  input = GetStdHandle(STD_INPUT_HANDLE);
  output = GetStdHandle(STD_OUTPUT_HANDLE);
  errors = GetStdHandle(STD_ERROR_HANDLE);
  at_terminal = GetConsoleMode(input, &input_mode);
  code_page = GetConsoleOutputCP();
  SetConsoleCtrlHandler(on_interrupt, TRUE);
  SetConsoleOutputCP(CP_UTF8);

  BOOL reads_input = FALSE;
  for (int at = 1; at < count; at++) reads_input |= wcscmp(arguments[at], L"-") == 0;
  SetEnvironmentVariableW(L"LIGHTS_ON_LAUNCHER_ASKS", at_terminal && !reads_input ? L"1" : NULL);

  HANDLE its_input = input, typed = NULL, from_output, its_output, from_errors, its_errors;
  if ((at_terminal && !CreatePipe(&its_input, &typed, NULL, PIPE_BYTES)) ||
      !CreatePipe(&from_output, &its_output, NULL, PIPE_BYTES) ||
      !CreatePipe(&from_errors, &its_errors, NULL, PIPE_BYTES)) {
    fail("lights-on: Windows is out of pipes. Close some programs, and try again.\n");
  }
  HANDLE app = start_app(its_input, its_output, its_errors);

  if (at_terminal && reads_input) {
    while (WaitForSingleObject(app, 0) == WAIT_TIMEOUT && pass_typed_line(typed)) continue;
    CloseHandle(typed);
    typed = NULL;
  }
  for (DWORD passed = 0;;) {
    BOOL has_ended = WaitForSingleObject(app, passed ? 0 : IDLE_MS) != WAIT_TIMEOUT;
    passed = pass_output(from_output);
    passed += pass_errors(from_errors, typed);
    if (has_ended && !passed) break;
  }
  DWORD status = 1;
  GetExitCodeProcess(app, &status);
  end(status);
}
