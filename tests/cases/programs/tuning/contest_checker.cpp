#include<bits/stdc++.h>
using namespace std;
int n,tot,ans[20];
bool vis[3][50];
void dfs(int cur){
	if(cur==n+1){
		if(++tot<=3){
			for(int i=1;i<=n;i++) cout<<ans[i]<<" ";
			cout<<endl;
		}
		return;
	}
	for(int i=1;i<=n;i++)
		if(!vis[0][i]&&!vis[1][cur+i]&&!vis[2][cur-i+n]){
			ans[cur]=i;
			vis[0][i]=vis[1][cur+i]=vis[2][cur-i+n]=true;
			dfs(cur+1);
			vis[0][i]=vis[1][cur+i]=vis[2][cur-i+n]=false;
		}
}
int main(){
	ios::sync_with_stdio(false);
	cin>>n;
	dfs(1);
	cout<<tot<<endl;
	return 0;
}
