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
def solve(safe):
    if not safe:
        return show()  # @solution
    row = min(safe, key=lambda r: len(safe[r]))  # @stuck
    for col in safe[row]:
        board[row][col] = "Q"  # @place
        solve(narrow(safe, row, col))
        board[row][col] = "."  # @remove

solve({r: range(n) for r in range(n)})  # @start
print(found, "solutions")
