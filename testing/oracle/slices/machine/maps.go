package main

import (
	"maps"
	"slices"
)

// valueType says which of each key type's four machines is running.
var valueType int

func init() {
	extendMaps[bool]()
	extendMaps[uint8]()
	extendMaps[int32]()
	extendMaps[uint32]()
	extendMaps[int]()
	extendMaps[uint64]()
	extendMaps[float32]()
	extendMaps[float64]()
	extendMaps[string]()
	extendMaps[any]()
	extendMaps[*padded]()
	extendMaps[nested]()
	extendMaps[pair]()
	extendMaps[[5]int16]()
	extendMaps[empty]()
}

func extendMaps[K comparable]() {
	byValueType := []func(typed[K], string, []int) ([]int, bool){
		mapping[K, int8]("int8"), mapping[K, uint32]("uint32"), mapping[K, int]("int"), mapping[K, rgb]("rgb"),
	}
	extend(func(m typed[K], op string, a []int) ([]int, bool) {
		if op == "valueType" {
			valueType = a[0]
			return nil, true
		}
		return byValueType[valueType](m, op, a)
	})
}

// mapping has four map variables of its own, and ends each result with a digest of them.
func mapping[K, V comparable](valueName string) func(typed[K], string, []int) ([]int, bool) {
	var v [4]map[K]V
	return func(m typed[K], op string, a []int) (result []int, known bool) {
		values := machines[valueName]().(typed[V])
		switch op {
		case "makeMap":
			v[a[0]] = make(map[K]V)
			return nil, true
		case "nilMap":
			v[a[0]] = nil
		case "shareMap":
			v[a[0]] = v[a[1]]
		case "clearMap":
			clear(v[a[0]])
		case "put":
			v[a[0]][m.value(a[1])] = values.value(a[2])
		case "add":
			key := m.value(a[1])
			v[a[0]][key] = values.value(values.show(v[a[0]][key]) + a[2]*9)
		case "lookup":
			value, ok := v[a[0]][m.value(a[1])]
			result = []int{values.show(value), bit(ok)}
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
			maps.DeleteFunc(v[a[0]], func(_ K, value V) bool { return values.show(value) == a[1] })
		case "keys":
			for key := range maps.Keys(v[a[0]]) {
				result = append(result, m.show(key))
			}
			for value := range maps.Values(v[a[0]]) {
				result = append(result, values.show(value)+1000)
			}
			slices.Sort(result)
			result = []int{digest(result)}
		default:
			return nil, false
		}
		var state []int
		for _, each := range v {
			sum := 0
			for key, value := range each {
				sum += digest([]int{m.show(key), values.show(value)})
			}
			state = append(state, len(each)-bit(each == nil), sum)
		}
		return append(result, digest(state)), true
	}
}
