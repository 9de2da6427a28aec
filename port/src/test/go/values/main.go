// Structs and arrays are copied exactly where a later write would show it.
package main

import "fmt"

type point struct{ x, y int }

type shape struct {
	corner point
	sides  [3]uint8
	name   string
}

var shared = shape{name: "shared"}

func (p point) moved(dx int) point { p.x += dx; return p }
func (p *point) move(dx int)       { p.x += dx }

func afterWrite(s shape) string { shared.name = "changed"; return s.name }

func through(a point, b *point) int { b.x = 100; return a.x }

func named() (p point, q *point) { q = &p; q.x = 7; return }

type list struct{ items []int }

func (l *list) next() int { l.items = append(l.items, -1); return len(l.items) }

func main() {
	a := shape{corner: point{1, 2}}
	b := a
	b.corner.x, b.sides[1] = 9, 200
	fmt.Println(a, b, a == b)

	corner := &a.corner
	a = b
	fmt.Println(*corner, a.corner.moved(1), a.corner)

	fmt.Println(afterWrite(shared), through(a.corner, corner))

	points := []point{{1, 1}, {2, 2}}
	first := points[0]
	points[0].move(5)
	for _, p := range points {
		points[1].x++
		fmt.Print(p)
	}
	points[0], points[1] = points[1], points[0]
	fmt.Println(first, points)

	grid := [2][2]int{{1, 2}, {3, 4}}
	for i, row := range grid {
		grid[1][0] = 30
		fmt.Print(i, row)
	}
	fmt.Println(grid)

	var boxed any = first
	later := first.moved
	first.x = 50
	fmt.Printf("%v %v %+v %T %v\n", boxed, later(1), &first, &first, boxed == any(point{1, 1}))

	p, q := named()
	q.x++
	fmt.Println(p, *q)

	l := &list{}
	l.items = append(l.items, l.next())
	fmt.Println(l.items)

	width := &a.sides[2]
	*width = 255
	*width += 2
	x := &a.corner.x
	*x++
	fmt.Println(a, x == &corner.x)
}
