// The paths are stored during the recursion, but the helper gives each one an array of its own.

package main

import "fmt"

func extend(path []string, step string) []string {
	longer := make([]string, len(path)+1)
	copy(longer, path)
	longer[len(path)] = step
	return longer
}

func outcomes(all [][]string, path []string, rounds int) [][]string {
	if rounds == 0 {
		return append(all, path)
	}
	all = append(all, extend(path, "lose"))
	return outcomes(all, extend(path, "win"), rounds-1)
}

func main() {
	fmt.Println(outcomes(nil, nil, 4))
}
