/* The console functions of Windows compilers, for a program that has no console. */

#define getch() ('\n')
#define _getch() ('\n')
#define getche() ('\n')
#define kbhit() (1)
#define _kbhit() (1)
#define clrscr() ((void)0)
