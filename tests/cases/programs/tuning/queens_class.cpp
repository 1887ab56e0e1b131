#include <iostream>
#include <cstdlib>
using namespace std;

const int max_board = 12;

class Configuration {
public:
    Configuration(int size) : board_size(size), count(0) {
        for (int i = 0; i < max_board; i++) col_free[i] = true;
        for (int i = 0; i < 2 * max_board - 1; i++) up_free[i] = down_free[i] = true;
    }
    bool complete() const { return count == board_size; }
    bool available(int col) const {
        return col_free[col] && up_free[count + col] && down_free[count - col + board_size - 1];
    }
    void add(int col) {
        in_row[count] = col;
        set(col, false);
        count++;
    }
    void take_back(int col) {
        count--;
        set(col, true);
    }
    void print() const {
        for (int r = 0; r < board_size; r++) {
            for (int c = 0; c < board_size; c++)
                cout << (in_row[r] == c ? 'Q' : '-');
            cout << endl;
        }
        cout << endl;
    }
    int board_size;

private:
    void set(int col, bool value) {
        col_free[col] = up_free[count + col] = down_free[count - col + board_size - 1] = value;
    }
    int count;
    int in_row[max_board];
    bool col_free[max_board], up_free[2 * max_board - 1], down_free[2 * max_board - 1];
};

void finish(Configuration &config) {
    if (config.complete()) {
        config.print();
        return;
    }
    for (int col = 0; col < config.board_size; col++)
        if (config.available(col)) {
            config.add(col);
            finish(config);
            config.take_back(col);
        }
}

int main() {
    int size;
    cout << "What is the size of the board? ";
    cin >> size;
    Configuration config(size);
    finish(config);
    system("pause");
    return 0;
}
