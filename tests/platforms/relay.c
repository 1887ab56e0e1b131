/* Runs the command in RELAYED under wine, whose console does not interpret escape codes.
 *
 * The command reads keys from the console, and writes to a pipe that is named as Git Bash names its
 * own, and so counts as a terminal. What comes through goes as it is to the device in
 * RELAY_TERMINAL. With RELAY_BREAK set, Ctrl-Break is sent after the first frame. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const char PIPE[] = "\\\\.\\pipe\\msys-0123456789abcdef-pty0-to-master";
static const char END_OF_FRAME[] = "\x1b[?2026l";

int main(void) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE reading = CreateNamedPipeA(PIPE, PIPE_ACCESS_INBOUND, 0, 1, 0, 1 << 16, 0, NULL);
    HANDLE writing = CreateFileA(PIPE, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited,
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
    int is_to_break = getenv("RELAY_BREAK") != NULL;
    static char bytes[1 << 16];

    GetConsoleMode(keys, &mode_before);
    if (!CreateProcessW(NULL, _wgetenv(L"RELAYED"), NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP, NULL,
                        NULL, &start, &child))
        return 1;
    CloseHandle(writing);
    while (ReadFile(reading, bytes, sizeof bytes - 1, &length, NULL)) {
        bytes[length] = '\0';
        WriteFile(terminal, bytes, length, &length, NULL);
        if (is_to_break && strstr(bytes, END_OF_FRAME)) {
            GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, child.dwProcessId);
            is_to_break = 0;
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
