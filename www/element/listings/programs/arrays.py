import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
board = [["."] * n for _ in range(n)]
columns = [False] * n
diag1 = [False] * (2 * n - 1)
diag2 = [False] * (2 * n - 1)
found = 0

def show():
    global found
    found += 1
    for line in board:
        print("".join(line))
    print()

def mark(row, col, taken):
    columns[col] = taken
    diag1[row - col + n - 1] = taken
    diag2[row + col] = taken

def solve(row):
    if row == n:  # @solution
        return show()  # @solution
    for col in range(n):
        if (columns[col]  # @reject
                or diag1[row - col + n - 1]  # @reject
                or diag2[row + col]):  # @reject
            continue
        board[row][col] = "Q"  # @place
        mark(row, col, True)  # @place
        solve(row + 1)
        board[row][col] = "."  # @remove
        mark(row, col, False)  # @remove

solve(0)  # @start
print(found, "solutions")
