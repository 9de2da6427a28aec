package main

// An element is a type that the scripts use. Make turns the number v into a value, and Show turns the value x into a
// number. ElementTypes.java holds their twins.
type element struct {
	Name, Type, Make, Show string
	roughSize              int
}

var elements = []element{
	{"bool", "bool", "v&1 == 1", "bit(x)", 1},
	{"uint8", "uint8", "uint8(v)", "x", 1},
	{"int8", "int8", "int8(v)", "x", 1},
	{"int16", "int16", "int16(v)", "x", 2},
	{"uint16", "uint16", "uint16(v)", "x", 2},
	{"int32", "int32", "int32(v)", "x", 4},
	{"uint32", "uint32", "uint32(v)", "x", 4},
	{"int", "int", "v", "x", 8},
	{"uint", "uint", "uint(v)", "x", 8},
	{"int64", "int64", "int64(v)", "x", 8},
	{"uint64", "uint64", "uint64(v)", "x", 8},
	{"float32", "float32", "float32(float(v))", "unfloat(float64(x))", 4},
	{"float64", "float64", "float(v)", "unfloat(x)", 8},
	{"string", "string", "text(v)", "untext(x)", 16},
	{"goString", "string", "text(v)", "untext(x)", 16},
	{"any", "interface{}", "boxed(v)", "unboxed(x)", 16},
	{"pointer", "*padded", "&padded{b: int64(v)}", "pointee(x)", 8},
	{"slice", "[]int", "make([]int, v&7)", "len(x)", 24},
	{"map", "map[int]int", "map[int]int{0: v}", "x[0]", 8},
	{"func", "func() int", "func() int { return v }", "call(x)", 8},
	{"empty", "empty", "empty{}", "0", 1},
	{"rgb", "rgb", "rgb{g: uint8(v)}", "x.g", 3},
	{"padded", "padded", "padded{b: int64(v)}", "x.b", 24},
	{"mixed", "mixed", "mixed{count: v, name: text(v)}", "x.count + untext(x.name)", 88},
	{"nested", "nested", "nested{color: rgb{r: uint8(v)}, cells: [2]int16{0, int16(v)}}", "int(x.color.r) + int(x.cells[1])", 12},
	{"trailing", "trailing", "trailing{n: int32(v)}", "x.n", 8},
	{"pair", "pair", "pair{text(v), int32(v)}", "x.n", 24},
	{"wrapper", "wrapper", "wrapper{inner: rgb{b: uint8(v)}}", "x.inner.b", 16},
	{"shorts", "[5]int16", "[5]int16{4: int16(v)}", "x[4]", 10},
	{"wide", "[37]string", "[37]string{36: text(v)}", "untext(x[36])", 592},
	{"none", "[0]*int", "[0]*int{}", "0", 1},
}
