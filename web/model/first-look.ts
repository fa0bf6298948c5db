/** Found by search: every update turns the line by 35° or more, and w stays within the picture. */
const rows = [
  [-1.5, 3.5, 1],
  [-4, 1.5, -1],
  [4, -2.5, 1],
  [-4, -3, -1],
  [1.5, -2.5, 1],
  [2.5, 0, 1],
  [-2.5, 0.5, -1],
  [-2, 2, 1],
  [-5, -0.5, -1],
  [2, 2.5, 1],
  [-3.5, 3, 1],
  [-2.5, -3.5, -1],
  [5, 0, 1],
  [1, -4, -1],
  [-5.5, 1.5, -1],
  [-1, -1.5, -1],
  [1, 1.5, 1],
  [2.5, -3.5, 1],
  [-6, -2, -1],
  [-3, -2, -1],
] as const;

export const firstLook = { x: rows.map(([u, v]) => [u, v]), y: rows.map(([, , y]) => y) };
