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

def is_valid():
    cols = [line.index("Q") for line in board]
    return all(abs(cols[row] - cols[r])
               not in (0, row - r)
               for row in range(n)
               for r in range(row))

def solve(row, used):
    if row == n:
        if is_valid():  # @invalid
            show()  # @solution
        return
    for col in range(n):
        if col in used:
            continue
        board[row][col] = "Q"  # @place
        solve(row + 1, used + [col])
        board[row][col] = "."  # @remove

solve(0, [])  # @start
print(found, "solutions")
