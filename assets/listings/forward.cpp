// Forward checking: each open row keeps the squares that are still possible.

#include <stdlib.h>
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <vector>

using Domain = std::vector<int>;
using Domains = std::map<int, Domain>;
using Arcs = std::deque<std::pair<int, int>>;

const int FIRST = 0;

int n;
std::vector<int> queens;
long long found = 0;

void record() {
    found++;
    for (int i = 0; i < n; i++)
        std::cout << queens[i] + 1 - FIRST << (i + 1 == FIRST + n ? '\n' : ' ');
}

bool attacks(int a, int x, int b, int y) {
    return x == y || abs(x - y) == abs(a - b);
}

bool supported(Domains& domains, int a, int x, int b) {
    for (int y : domains[b])
        if (!attacks(a, x, b, y)) return true;
    return false;
}

Arcs all_pairs(Domains& domains) {
    Arcs arcs;
    for (auto& a : domains)
        for (auto& b : domains)
            if (a.first != b.first) arcs.push_back({a.first, b.first});
    return arcs;
}

void add_arcs(Arcs& arcs, Domains& domains, int a, int b) {
    for (auto& other : domains) {
        std::pair<int, int> arc = {other.first, a};
        bool waits = std::find(arcs.begin(), arcs.end(), arc) != arcs.end();
        if (other.first != a && other.first != b && !waits) arcs.push_back(arc);
    }
}

Domains without(Domains domains, int row) {
    domains.erase(row);
    return domains;
}

int first_open(Domains& domains) {
    return domains.begin()->first;
}

int smallest(Domains& domains) {
    int best = first_open(domains);
    for (auto& [r, domain] : domains)
        if (domain.size() < domains[best].size()) best = r;
    return best;
}

void sort_by_strikes(Domains& domains, int row) {
    std::map<int, int> strikes;
    for (int col : domains[row])
        for (auto& [r, domain] : without(domains, row))
            for (int c : domain) strikes[col] += attacks(row, col, r, c);
    auto fewer = [&](int x, int y) { return strikes[x] < strikes[y]; };
    std::stable_sort(domains[row].begin(), domains[row].end(), fewer);
}

Domains all_squares() {
    Domains domains;
    for (int row = 0; row < n; row++) {
        domains[row] = {};
        for (int col = 0; col < n; col++) {
            //+ if (!allowed(row, col))
            //+     continue;
            domains[row].push_back(col);
        }
    }
    return domains;
}

bool strike(Domains& domains, int row, int col) {  // helper
    for (auto& [r, domain] : domains) {
        for (int c : Domain(domain))
            if (attacks(row, col, r, c))
                std::erase(domain, c);  // strike
        if (domain.empty())
            return false;  // emptied
    }
    return true;
}

bool revise(Domains& domains) {  // helper
    Arcs arcs = all_pairs(domains);
    while (!arcs.empty()) {
        auto [a, b] = arcs.front();
        arcs.pop_front();
        for (int x : Domain(domains[a]))
            if (!supported(domains, a, x, b)) {
                std::erase(domains[a], x);  // unsupported
                add_arcs(arcs, domains, a, b);
            }
        if (domains[a].empty())
            return false;  // revised away
    }
    return true;
}

void solve(int depth, Domains domains) {  // call
    if (depth == n) {  // base case
        record();  // solution
        return;  // return (full)
    }
    int row = first_open(domains);  // pick
    //mrv= int row = smallest(domains);  // pick smallest
    //lcv+ sort_by_strikes(domains, row);  // order
    for (int col : domains[row]) {  // loop
        queens[row] = col;  // place
        Domains rest = without(domains, row);  // copy
        bool ok = strike(rest, row, col);  // filter
        //arc+ ok = ok && revise(rest);  // revise
        if (ok)  // survives
            solve(depth + 1, rest);  // recurse
        queens[row] = -1;  // remove
    }
}  // return

int main() {
    std::cin >> n;
    queens.assign(FIRST + n, -1);
    solve(FIRST, all_squares());
    if (found == 0) std::cout << "no solute!\n";
}
