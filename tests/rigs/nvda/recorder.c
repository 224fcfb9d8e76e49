/* Listens where NVDA does, and appends each call to heard.log. It is not NVDA.
   Files in its folder switch faults on: "gone" fails every call, "hang" stalls them, "asleep"
   refuses them as NVDA's sleep mode does, "starting" accepts them and drops them, "old" at the
   start hides speakSsml, and "stop" ends it. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
#include "controller.h"

enum { SYMBOLS_UNCHANGED = -1, NORMAL_PRIORITY = 0 };

static FILE *heard;

void *__RPC_USER MIDL_user_allocate(size_t size) { return malloc(size); }
void __RPC_USER MIDL_user_free(void *memory) { free(memory); }

static int is_on(const char *file) { return GetFileAttributesA(file) != INVALID_FILE_ATTRIBUTES; }

/* A line is the time in microseconds since 1970, the call, and its text. */
static error_status_t note(const char *call, const wchar_t *text, error_status_t if_asleep) {
  static char utf8[1 << 18];
  static SRWLOCK writing = SRWLOCK_INIT;
  ULONGLONG now;
  GetSystemTimePreciseAsFileTime((FILETIME *)&now);
  while (is_on("hang")) Sleep(50);
  if (is_on("gone")) return RPC_S_SERVER_UNAVAILABLE;
  if (if_asleep && is_on("asleep")) return if_asleep;
  if (if_asleep && is_on("starting")) return 0;
  AcquireSRWLockExclusive(&writing);
  WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
  fprintf(heard, "%llu %s %s\n", now / 10 - 11644473600000000ULL, call, utf8);
  fflush(heard);
  ReleaseSRWLockExclusive(&writing);
  return 0;
}

error_status_t testIfRunning(void) { return is_on("gone") ? RPC_S_SERVER_UNAVAILABLE : 0; }
error_status_t speakText(const wchar_t *text) { return note("speak", text, -1); }
error_status_t cancelSpeech(void) { return note("cancel", L"", -1); }
error_status_t brailleMessage(const wchar_t *text) { return note("braille", text, -1); }
error_status_t getProcessId(ULONG *pid) { *pid = GetCurrentProcessId(); return 0; }

/* Any other arguments would override the player's punctuation, jump the queue, or risk a hang. */
error_status_t speakSsml(const wchar_t *ssml, int symbols, int priority, boolean asynchronous) {
  int is_polite = symbols == SYMBOLS_UNCHANGED && priority == NORMAL_PRIORITY && asynchronous;
  return note(is_polite ? "ssml" : "wrong-arguments", ssml, ERROR_ACCESS_DENIED);
}

int main(void) {
  wchar_t desktop[64], endpoint[128];
  DWORD session;
  heard = fopen("heard.log", "ab");
  ProcessIdToSessionId(GetCurrentProcessId(), &session);
  GetUserObjectInformationW(GetThreadDesktop(GetCurrentThreadId()), UOI_NAME, desktop, sizeof desktop, NULL);
  wsprintfW(endpoint, L"NvdaCtlr.%lu.%s", session, desktop);
  RPC_STATUS failed = RpcServerUseProtseqEpW((RPC_WSTR)L"ncalrpc", 10, (RPC_WSTR)endpoint, NULL);
  failed |= RpcServerRegisterIf(NvdaController_v1_0_s_ifspec, NULL, NULL);
  if (!is_on("old")) failed |= RpcServerRegisterIf(NvdaController2_v1_0_s_ifspec, NULL, NULL);
  failed |= RpcServerListen(1, 10, TRUE);
  note(failed ? "failed" : "listening", endpoint, 0);
  for (int tenths = 0; tenths < 18000 && !is_on("stop"); tenths++) Sleep(100);
  return failed != 0;
}
