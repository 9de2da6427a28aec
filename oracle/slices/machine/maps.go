package main

import (
	"maps"
	"slices"
)

func init() {
	extend(mapping[bool]())
	extend(mapping[uint8]())
	extend(mapping[int]())
	extend(mapping[uint64]())
	extend(mapping[float64]())
	extend(mapping[string]())
	extend(mapping[any]())
	extend(mapping[nested]())
	extend(mapping[pair]())
	extend(mapping[[5]int16]())
	extend(mapping[empty]())
}

// mapping has four map variables of its own, and ends each result with a digest of them.
func mapping[K comparable]() func(typed[K], string, []int) ([]int, bool) {
	var v [4]map[K]int8
	return func(m typed[K], op string, a []int) (result []int, known bool) {
		switch op {
		case "makeMap":
			v[a[0]] = make(map[K]int8)
			return nil, true
		case "nilMap":
			v[a[0]] = nil
		case "shareMap":
			v[a[0]] = v[a[1]]
		case "clearMap":
			clear(v[a[0]])
		case "put":
			v[a[0]][m.value(a[1])] = int8(a[2])
		case "add":
			v[a[0]][m.value(a[1])] += int8(a[2] * 9)
		case "lookup":
			value, ok := v[a[0]][m.value(a[1])]
			result = []int{int(value), bit(ok)}
		case "remove":
			delete(v[a[0]], m.value(a[1]))
		case "copyMap":
			// Through a clone, since whether a loop meets the NaN keys that it adds is left open.
			maps.Copy(v[a[0]], maps.Clone(v[a[1]]))
		case "cloneMap":
			v[a[0]] = maps.Clone(v[a[1]])
		case "collectMap":
			v[a[0]] = maps.Collect(maps.All(v[a[1]]))
		case "equalMaps":
			result = []int{bit(maps.Equal(v[a[0]], v[a[1]]))}
		case "removeIf":
			maps.DeleteFunc(v[a[0]], func(_ K, value int8) bool { return int(value) == a[1] })
		case "keys":
			for key := range maps.Keys(v[a[0]]) {
				result = append(result, m.show(key))
			}
			slices.Sort(result)
			for _, value := range slices.Sorted(maps.Values(v[a[0]])) {
				result = append(result, int(value))
			}
			result = []int{digest(result)}
		default:
			return nil, false
		}
		var state []int
		for _, each := range v {
			sum := 0
			for key, value := range each {
				sum += digest([]int{m.show(key), int(value)})
			}
			state = append(state, len(each)-bit(each == nil), sum)
		}
		return append(result, digest(state)), true
	}
}
