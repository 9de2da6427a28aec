// Generic instantiates the generic functions of the standard library, so that the compiler prints their costs.
package main

import "slices"

var instances = []any{
	slices.BinarySearch[[]int], slices.Clip[[]int], slices.Clone[[]int], slices.Compact[[]int],
	slices.Compare[[]int], slices.Contains[[]int], slices.ContainsFunc[[]int], slices.Delete[[]int],
	slices.Equal[[]int], slices.Grow[[]int], slices.Index[[]int], slices.IndexFunc[[]int],
	slices.IsSorted[[]int], slices.Max[[]int], slices.Min[[]int], slices.Reverse[[]int],
	slices.DeleteFunc[[]int], slices.Insert[[]int], slices.Replace[[]int], slices.CompactFunc[[]int],
	slices.Sort[[]int], slices.SortFunc[[]int], slices.SortStableFunc[[]int],
}

func main() { println(len(instances)) }
