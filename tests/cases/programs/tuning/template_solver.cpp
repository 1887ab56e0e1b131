#include <array>
#include <cstdlib>
#include <iostream>

namespace puzzle {

template <int N>
struct Solver {
    std::array<int, N> column{};
    int solutions = 0;

    bool fits(int row, int col) const {
        for (int r = 0; r < row; ++r)
            if (column[r] == col || std::abs(column[r] - col) == row - r)
                return false;
        return true;
    }

    void report() {
        std::cout << "#" << ++solutions << " [";
        for (int r = 0; r < N; ++r)
            std::cout << column[r] << (r + 1 < N ? ", " : "]\n");
    }

    void search(int row = 0) {
        for (int col = 0; col < N; ++col) {
            if (!fits(row, col))
                continue;
            column[row] = col;
            if (row + 1 == N)
                report();
            else
                search(row + 1);
        }
    }
};

}  // namespace puzzle

int main() {
    puzzle::Solver<5> solver;
    solver.search();
    std::cout << solver.solutions << " solutions in total\n";
}
