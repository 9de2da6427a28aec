// The recursion's appends are never returned, because the trail only matters to the calls below.

package main

import (
	"fmt"
	"slices"
)

func cyclic(imports []int, module int, trail []int) bool {
	if module < 0 {
		return false
	}
	if slices.Contains(trail, module) {
		return true
	}
	trail = append(trail, module)
	return cyclic(imports, imports[module], trail)
}

func main() {
	imports := []int{1, 2, 0, -1}
	fmt.Println(cyclic(imports, 0, nil), cyclic(imports, 3, nil))
}
