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

def narrow(safe, row, col):
    return {r: [c for c in safe[r]
                if abs(c - col)
                not in (0, abs(r - row))]
            for r in safe if r != row}

# safe: the safe columns of each free row
def solve(row, safe):
    if row == n:
        return show()  # @solution
    if not all(safe.values()):  # @stuck
        return  # @stuck
    for col in safe[row]:
        board[row][col] = "Q"  # @place
        solve(row + 1, narrow(safe, row, col))
        board[row][col] = "."  # @remove

solve(0, {r: range(n) for r in range(n)})  # @start
print(found, "solutions")
