// A solution of Barquets with one common mistake, which its argument names. With no argument it is right.
// It uses only C's headers, which compile several times as fast as <iostream>.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const int SIDE = 10, SHIPS = 10, LONGEST_FIRST[SHIPS] = {5, 4, 4, 3, 3, 3, 2, 2, 2, 2};
const char *mistake = "";
int ship_at[SIDE][SIDE];  // From 1, or 0 for water.
int whole_cells[SHIPS + 1];
bool was_hit[SIDE][SIDE];

bool makes(const char *name) { return strcmp(mistake, name) == 0; }

bool counts_as_ship(int row, int col) {
    if (makes("wraps-around-rows") && row >= 0 && row < SIDE) {
        int index = row * SIDE + col;
        return index >= 0 && index < SIDE * SIDE && ship_at[index / SIDE][index % SIDE];
    }
    if (makes("negative-index-wraps") && row < 0) row += SIDE;
    if (row < (makes("skips-first-row") ? 1 : 0) || row >= SIDE - (makes("skips-last-row") ? 1 : 0)) return false;
    if (col < (makes("skips-first-column") ? 1 : 0) || col >= SIDE - (makes("skips-last-column") ? 1 : 0)) return false;
    if (makes("forgets-hit-cells") && was_hit[row][col]) return false;
    if (makes("forgets-sunk-ships") && whole_cells[ship_at[row][col]] == 0) return false;
    return ship_at[row][col];
}

// Searches ever larger rings.
int distance(int row, int col) {
    for (int radius = 1; radius < 2 * SIDE; ++radius) {
        if (makes("stops-at-4") && radius == 4) return radius;
        for (int down = -radius; down <= radius; ++down)
            for (int right = -radius; right <= radius; ++right) {
                if (makes("manhattan") && abs(down) + abs(right) > radius) continue;
                if (makes("eight-rays") && down != 0 && right != 0 && abs(down) != abs(right)) continue;
                if (makes("ring-lacks-a-corner") && down == radius && right == radius) continue;
                if (counts_as_ship(row + down, col + right)) return radius;
            }
    }
    return -1;
}

void read_ships() {
    for (int ship = 1; ship <= SHIPS; ++ship) {
        char letter, way;
        int number, length;
        if (scanf(" %c%d%d %c", &letter, &number, &length, &way) != 4) exit(3);
        if (makes("assumes-longest-first")) length = LONGEST_FIRST[ship - 1];
        if (makes("one-digit-ship-column") && number == 10) number = 1;
        if (makes("ship-one-short")) --length;
        whole_cells[ship] = length;
        for (int k = 0; k < length; ++k) {
            int row = letter - 'a' + (way == 'v' ? k : 0), col = number - 1 + (way == 'h' ? k : 0);
            if (row < SIDE && col < SIDE) ship_at[row][col] = ship;
        }
    }
}

void print_board() {
    puts("  12345678910");
    for (int row = 0; row < SIDE; ++row) {
        printf("%c ", 'a' + row);
        for (int col = 0; col < SIDE; ++col) putchar(ship_at[row][col] ? 'X' : '.');
        puts(makes("trailing-space") ? " " : "");
    }
}

int main(int argc, char **argv) {
    if (argc > 1) mistake = argv[1];
    read_ships();
    print_board();
    if (!makes("empty-line-with-first-shot")) puts("");

    char letter;
    int number, shots = 0, hits = 0;
    while (scanf(" %c%d", &letter, &number) == 2) {
        if (makes("empty-line-with-first-shot") && shots == 0) puts("");
        if (++shots == SIDE * SIDE && makes("room-for-99-shots")) return 4;
        int row = letter - 'a', col = makes("one-digit-shot-column") && number == 10 ? 0 : number - 1;
        if (ship_at[row][col]) {
            printf("%c%d tocat!\n", letter, number);
            was_hit[row][col] = true;
            --whole_cells[ship_at[row][col]];
            if (++hits == 30 && makes("stops-when-all-are-sunk")) return 0;
        } else {
            const char *nearest = makes("accents") ? "més proper a distància" : "mes proper a distancia";
            printf("%c%d aigua! vaixell %s %d\n", letter, number, nearest, distance(row, col));
        }
    }
    if (makes("answers-once-more-at-the-end") && shots > 0) printf("%c%d tocat!\n", letter, number);
}
