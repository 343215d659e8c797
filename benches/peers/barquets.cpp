// Barquets as a student would hand it in: a distance table, `cin` and `endl`. It trusts its input.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    const int side = 10, ships = 10;
    vector<vector<int>> distance(side, vector<int>(side, side));
    char letter, way;
    int number, length;

    for (int ship = 0; ship < ships; ++ship) {
        cin >> letter >> number >> length >> way;
        for (int k = 0; k < length; ++k) {
            int row = letter - 'a' + (way == 'v' ? k : 0), col = number - 1 + (way == 'h' ? k : 0);
            for (int r = 0; r < side; ++r)
                for (int c = 0; c < side; ++c) distance[r][c] = min(distance[r][c], max(abs(r - row), abs(c - col)));
        }
    }

    cout << "  12345678910" << endl;
    for (int r = 0; r < side; ++r) {
        cout << char('a' + r) << ' ';
        for (int c = 0; c < side; ++c) cout << (distance[r][c] == 0 ? 'X' : '.');
        cout << endl;
    }
    cout << endl;

    while (cin >> letter >> number) {
        int d = distance[letter - 'a'][number - 1];
        if (d == 0) cout << letter << number << " tocat!" << endl;
        else cout << letter << number << " aigua! vaixell mes proper a distancia " << d << endl;
    }
}
