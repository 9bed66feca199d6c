import sys

n = int(sys.argv[1]) if sys.argv[1:] else 8
board = [["."] * n for _ in range(n)]
found = 0

def show():
    global found
    found += 1
    for line in board:
        print("".join(line))
    print()

def is_safe(row, col):
    for slope in (0, -1, 1):
        r, c = row + slope, col - 1
        while 0 <= r < n and c >= 0:
            if board[r][c] == "Q":
                return False
            r, c = r + slope, c - 1
    return True

def solve(col):
    if col == n:
        return show()  # @solution
    for row in range(n):
        if not is_safe(row, col):  # @reject
            continue
        board[row][col] = "Q"  # @place
        solve(col + 1)
        board[row][col] = "."  # @remove

solve(0)  # @start
print(found, "solutions")
