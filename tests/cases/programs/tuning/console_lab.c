#include<stdio.h>
#include<conio.h>
#include<math.h>
#include<stdlib.h>
int col[30],total=0;
int feasible(int k)
{
	int i;
	for(i=1;i<k;i++)
	{
		if(col[i]==col[k]||abs(col[i]-col[k])==k-i)
			return 0;
	}
	return 1;
}
void display(int n)
{
	int i,j;
	total++;
	printf("\nSOLUTION #%d\n",total);
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=n;j++)
			printf(col[i]==j?"Q\t":"*\t");
		printf("\n");
	}
}
void nqueen(int k,int n)
{
	for(col[k]=1;col[k]<=n;col[k]++)
	{
		if(feasible(k))
		{
			if(k==n)
			{
				display(n);
			}
			else
				nqueen(k+1,n);
		}
	}
}
int main()
{
	int n;
	printf("Enter the no. of queens:");
	scanf("%d",&n);
	nqueen(1,n);
	printf("\nTotal solutions=%d",total);
	getch();
	return 0;
}
