#include <iostream>
#include <cstdlib>
using namespace std;

int n, ways;
int threat[12][12];   // how many queens look at this square
bool queen[12][12];

void cover(int r, int c, int d)
{
	for (int k = 1; r + k < n; k++)
	{
		threat[r + k][c] += d;
		if (c - k >= 0) threat[r + k][c - k] += d;
		if (c + k < n) threat[r + k][c + k] += d;
	}
}

void draw()
{
	cout << "--- " << ways << " ---" << endl;
	for (int r = 0; r < n; r++)
	{
		for (int c = 0; c < n; c++)
			cout << (queen[r][c] ? "Q " : "* ");
		cout << endl;
	}
}

void go(int r)
{
	if (r == n)
	{
		ways++;
		draw();
		return;
	}
	for (int c = 0; c < n; c++)
	{
		if (threat[r][c] > 0) continue;
		queen[r][c] = true;
		cover(r, c, 1);
		go(r + 1);
		cover(r, c, -1);
		queen[r][c] = false;
	}
}

int main()
{
	cout << "How many queens? ";
	cin >> n;
	go(0);
	cout << "There are " << ways << " ways." << endl;
	system("pause");
	return 0;
}
