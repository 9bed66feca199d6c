import "queenstep/react";
import { useState } from "react";

export function Puzzle({ n }: { n: number }) {
  const [placed, setPlaced] = useState(0);
  return (
    <>
      <n-queens n={n} activity="try" onchange={({ detail }) => setPlaced(detail.queens.length)} />
      <p>{n - placed} to go</p>
    </>
  );
}
