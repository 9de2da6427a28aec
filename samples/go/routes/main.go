// Routes finds shortest routes by A* search. Each line of standard input is one of
//
//	town NAME X Y
//	road FROM TO DETOUR   (as long as the grid distance, plus the detour)
//	route FROM TO
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
)

type point struct {
	x, y int
}

func distance(a, b point) int {
	return max(a.x-b.x, b.x-a.x) + max(a.y-b.y, b.y-a.y)
}

type road struct {
	to, length int
}

type town struct {
	name  string
	at    point
	roads []road
}

// A candidate is a town that the search has reached, with the least that a route through it can cost.
type candidate struct {
	town, cost, bound int
}

// heap keeps the candidate with the lowest bound first.
type heap struct {
	items []candidate
}

func (h *heap) less(i, j int) bool {
	a, b := &h.items[i], &h.items[j]
	return a.bound < b.bound || a.bound == b.bound && a.town < b.town
}

func (h *heap) swap(i, j int) {
	h.items[i], h.items[j] = h.items[j], h.items[i]
}

func (h *heap) push(c candidate) {
	h.items = append(h.items, c)
	for i := len(h.items) - 1; i > 0 && h.less(i, (i-1)/2); i = (i - 1) / 2 {
		h.swap(i, (i-1)/2)
	}
}

func (h *heap) pop() candidate {
	top := h.items[0]
	n := len(h.items) - 1
	h.items[0] = h.items[n]
	h.items = h.items[:n]
	for i := 0; 2*i+1 < n; {
		child := 2*i + 1
		if child+1 < n && h.less(child+1, child) {
			child++
		}
		if !h.less(child, i) {
			break
		}
		h.swap(i, child)
		i = child
	}
	return top
}

// A visit is the best way found so far to a town.
type visit struct {
	reached    bool
	cost, from int
}

type atlas struct {
	towns  []town
	byName map[string]int
}

// search returns the towns on a shortest route, or nil, and how many towns it looked at.
func (a *atlas) search(start, goal int) (path []int, cost, expanded int) {
	visits := make([]visit, len(a.towns))
	visits[start] = visit{true, 0, -1}
	target := a.towns[goal].at
	var open heap
	open.push(candidate{start, 0, 0})
	for len(open.items) > 0 {
		c := open.pop()
		if c.cost > visits[c.town].cost {
			continue
		}
		expanded++
		if c.town == goal {
			for t := goal; t >= 0; t = visits[t].from {
				path = append(path, t)
			}
			slices.Reverse(path)
			return path, c.cost, expanded
		}
		for _, r := range a.towns[c.town].roads {
			via := c.cost + r.length
			if v := &visits[r.to]; !v.reached || via < v.cost {
				v.reached, v.cost, v.from = true, via, c.town
				open.push(candidate{r.to, via, via + distance(a.towns[r.to].at, target)})
			}
		}
	}
	return nil, 0, expanded
}

func (a *atlas) addTown(name, x, y string) error {
	east, err := strconv.Atoi(x)
	if err != nil {
		return err
	}
	north, err := strconv.Atoi(y)
	if err != nil {
		return err
	}
	a.byName[name] = len(a.towns)
	a.towns = append(a.towns, town{name: name, at: point{east, north}})
	return nil
}

func (a *atlas) addRoad(from, to int, detour string) error {
	extra, err := strconv.Atoi(detour)
	if err != nil {
		return err
	}
	if extra < 0 {
		return fmt.Errorf("a detour of %+d", extra)
	}
	length := distance(a.towns[from].at, a.towns[to].at) + extra
	a.towns[from].roads = append(a.towns[from].roads, road{to, length})
	a.towns[to].roads = append(a.towns[to].roads, road{from, length})
	return nil
}

func (a *atlas) printRoute(out *bytes.Buffer, from, to int) {
	path, cost, expanded := a.search(from, to)
	fmt.Fprintf(out, "%s %v to %s %+v: ", a.towns[from].name, a.towns[from].at, a.towns[to].name, a.towns[to].at)
	if path == nil {
		fmt.Fprintf(out, "no route among %d towns\n", expanded)
		return
	}
	var names strings.Builder
	for i, t := range path {
		if i > 0 {
			names.WriteString(" → ")
		}
		names.WriteString(a.towns[t].name)
	}
	fmt.Fprintf(out, "%d, after %d towns\n\t%s\n", cost, expanded, names.String())
}

func (a *atlas) obey(out *bytes.Buffer, fields []string) error {
	if fields[0] == "town" && len(fields) == 4 {
		return a.addTown(fields[1], fields[2], fields[3])
	}
	isRoad := fields[0] == "road" && len(fields) == 4
	if !isRoad && (fields[0] != "route" || len(fields) != 3) {
		return fmt.Errorf("cannot read %q", fields)
	}
	from, knowsFrom := a.byName[fields[1]]
	to, knowsTo := a.byName[fields[2]]
	if !knowsFrom || !knowsTo {
		return fmt.Errorf("unknown town in %v", fields[1:3])
	}
	if isRoad {
		return a.addRoad(from, to, fields[3])
	}
	a.printRoute(out, from, to)
	return nil
}

func run(input []byte, out *bytes.Buffer) error {
	a := atlas{byName: make(map[string]int)}
	for i, line := range strings.Split(string(input), "\n") {
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Fields(line); len(fields) > 0 {
			if err := a.obey(out, fields); err != nil {
				fmt.Fprintf(out, "line %d: %v\n", i+1, err)
			}
		}
	}
	return nil
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	var out bytes.Buffer
	if err == nil {
		err = run(input, &out)
	}
	os.Stdout.Write(out.Bytes())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
