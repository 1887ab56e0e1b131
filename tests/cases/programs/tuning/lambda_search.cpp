#include <functional>
#include <iostream>
#include <set>
#include <vector>

int main() {
    const int n = 6;
    std::vector<int> queens;
    std::set<int> files, sums, diffs;
    std::vector<std::vector<int>> all;

    std::function<void(int)> search = [&](int rank) {
        if (rank == n) {
            all.push_back(queens);
            return;
        }
        for (int f = 0; f < n; ++f) {
            if (files.count(f) || sums.count(rank + f) || diffs.count(rank - f))
                continue;
            queens.push_back(f);
            files.insert(f);
            sums.insert(rank + f);
            diffs.insert(rank - f);
            search(rank + 1);
            diffs.erase(rank - f);
            sums.erase(rank + f);
            files.erase(f);
            queens.pop_back();
        }
    };
    search(0);

    for (const auto& s : all) {
        for (int f : s) std::cout << f + 1 << ' ';
        std::cout << '\n';
    }
    std::cout << all.size() << " solutions\n";
}
