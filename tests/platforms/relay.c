/* Runs the command in RELAYED under wine, whose console does not interpret escape codes.
 *
 * The command reads keys from the console, and writes to a pipe that is named as Git Bash names its
 * own, and so counts as a terminal. What comes through goes as it is to the device in
 * RELAY_TERMINAL. The console event numbered RELAY_EVENT is sent after the first frame. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const char END_OF_FRAME[] = "\x1b[?2026l";

/* As Windows does it. Wine's GenerateConsoleCtrlEvent knows Ctrl-C alone. */
static void send_event(HANDLE process, const char *number) {
    void *routine = (void *)GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    CreateRemoteThread(process, NULL, 0, routine, (void *)(INT_PTR)atoi(number), 0, NULL);
}

int main(void) {
    char name[80];
    sprintf(name, "\\\\.\\pipe\\msys-%016lx-pty0-to-master", GetCurrentProcessId());
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE reading = CreateNamedPipeA(name, PIPE_ACCESS_INBOUND, 0, 1, 0, 1 << 16, 0, NULL);
    HANDLE writing = CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited,
                                 OPEN_EXISTING, 0, NULL);
    HANDLE terminal = CreateFileA(getenv("RELAY_TERMINAL"), GENERIC_WRITE,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    HANDLE keys = GetStdHandle(STD_INPUT_HANDLE);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = keys,
                          .hStdOutput = writing,
                          .hStdError = writing};
    PROCESS_INFORMATION child;
    DWORD mode_before = 0, mode_after = 0, status = 0, length;
    const char *event = getenv("RELAY_EVENT");
    static char bytes[1 << 16];

    GetConsoleMode(keys, &mode_before);
    if (!CreateProcessW(NULL, _wgetenv(L"RELAYED"), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return 1;
    CloseHandle(writing);
    while (ReadFile(reading, bytes, sizeof bytes - 1, &length, NULL)) {
        bytes[length] = '\0';
        WriteFile(terminal, bytes, length, &length, NULL);
        if (event && strstr(bytes, END_OF_FRAME)) {
            send_event(child.hProcess, event);
            event = NULL;
        }
    }
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    GetConsoleMode(keys, &mode_after);
    length = sprintf(bytes, "\r\nstatus %lu, console %s.\r\n", status,
                     mode_after == mode_before ? "as before" : "changed");
    WriteFile(terminal, bytes, length, &length, NULL);
    return 0;
}
