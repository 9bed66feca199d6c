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

def solve(row, cols, left, right):
    if row == n:
        return show()  # @solution
    safe = ~(cols | left | right) & (2 ** n - 1)
    while safe:
        bit = safe & -safe  # the lowest one
        safe -= bit
        col = bit.bit_length() - 1
        board[row][col] = "Q"  # @place
        solve(row + 1, cols | bit,
              (left | bit) >> 1, (right | bit) << 1)
        board[row][col] = "."  # @remove

solve(0, 0, 0, 0)  # @start
print(found, "solutions")
