/* What console programs include this header for. */

#include <stdlib.h>

#define Sleep(milliseconds) ((void)0)
#define SetConsoleOutputCP(page) (1)
#define SetConsoleCP(page) (1)
