package main

import (
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// A loop changes its map once, at a random round, by up to three of these steps. The targets are the entries with even
// numbers, which the map may or may not start with. MapLoopsTest.java has the twin.
var steps = []string{"set", "delete", "deleteOthers", "grow", "clear"}

// An entry's value is its number times versions, plus the position of the step that set it.
const versions = 4

// recordLoops writes a line for each kind of target and each change. It ends with all the fates that targets met, first
// those that the loop had yet to reach and then those that it had passed. A fate lists the versions that the loop
// produced after the change, so "[]" alone means never, another fate alone always, and several maybe.
func recordLoops(out io.Writer) {
	for _, key := range []string{"number", "NaN"} {
		for _, start := range []string{"present", "absent"} {
			for _, change := range changes(versions - 1) {
				fates := map[bool]map[string]bool{false: {}, true: {}}
				for range 300 {
					for _, size := range []int{2, 6, 8, 14, 60} {
						loop(key == "NaN", start == "present", size, change, fates)
					}
				}
				fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%s\n", key, start, strings.Join(change, " "),
					sorted(fates[false]), sorted(fates[true]))
			}
		}
	}
}

func changes(most int) (all [][]string) {
	for _, step := range steps {
		all = append(all, []string{step})
		if most > 1 {
			for _, rest := range changes(most - 1) {
				all = append(all, append([]string{step}, rest...))
			}
		}
	}
	return all
}

func loop(nan, present bool, size int, change []string, fates map[bool]map[string]bool) {
	key := func(n int) float64 {
		if nan && n%2 == 0 {
			return math.NaN()
		}
		return float64(n)
	}
	// Some fates need a map that grows, and others one that has room.
	m := make(map[float64]int, size*6*rand.IntN(2))
	for n := range size {
		if present || n%2 == 1 {
			m[key(n)] = n * versions
		}
	}
	passed := make([]bool, size)
	produced := make([][]int, size)
	roundsBefore := rand.IntN(len(m))
	for _, value := range m {
		n := value / versions
		if roundsBefore >= 0 {
			passed[n] = true
		} else if n < size {
			produced[n] = append(produced[n], value%versions)
		}
		if roundsBefore == 0 {
			for position, step := range change {
				apply(m, step, size, key, position+1)
			}
		}
		roundsBefore--
	}
	for n := 0; n < size; n += 2 {
		slices.Sort(produced[n])
		fates[passed[n]][fmt.Sprint(produced[n])] = true
	}
}

func apply(m map[float64]int, step string, size int, key func(int) float64, version int) {
	for _, target := range rand.Perm(size / 2) {
		switch n := 2 * target; step {
		case "set":
			m[key(n)] = n*versions + version
		case "delete":
			delete(m, key(n))
		case "deleteOthers":
			delete(m, key(n+1))
		case "grow":
			for i := range 10 {
				m[float64(-1-n*10-i)] = size * versions
			}
		case "clear":
			clear(m)
		}
	}
}

func sorted(fates map[string]bool) string {
	return strings.Join(slices.Sorted(maps.Keys(fates)), ",")
}
