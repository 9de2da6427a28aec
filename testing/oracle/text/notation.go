package main

import (
	"fmt"
	"io"
	"io/fs"
	"math"
	"reflect"
	"strings"
	"unsafe"
)

// A named value is one that the replay builds for itself, from the name.
type named struct {
	name  string
	value any
}

// escape keeps visible ASCII and writes other bytes, and those that the notation uses, as ~XX.
func escape(s string) string {
	var out strings.Builder
	for _, c := range []byte(s) {
		if c < ' ' || c >= '~' || c == '|' || c == ';' {
			fmt.Fprintf(&out, "~%02x", c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

// show writes a value. A byte slice is "contents|cap|where it starts in base, or -1"; other slices are "cap;a;b".
func show(v reflect.Value, base []byte) string {
	switch x := v.Interface().(type) {
	case nil:
		return "nil"
	case error:
		return "error " + escape(x.Error())
	case string:
		return escape(x)
	case float64:
		if math.IsNaN(x) {
			return "NaN"
		}
		return fmt.Sprint(int64(math.Float64bits(x)))
	case float32:
		return show(reflect.ValueOf(float64(x)), base)
	case fs.FileMode:
		return fmt.Sprint(uint32(x))
	case fs.FileInfo:
		if x.IsDir() {
			return escape(x.Name()) + " " + x.Mode().Type().String()
		}
		return fmt.Sprint(escape(x.Name()), " ", x.Mode()&^0o077, " ", x.Size())
	case fs.DirEntry:
		return escape(fmt.Sprint(x))
	case uint:
		return fmt.Sprint(int64(x))
	case uint64:
		return fmt.Sprint(int64(x))
	case []byte:
		if x == nil {
			return "nil"
		}
		start := int(uintptr(unsafe.Pointer(unsafe.SliceData(x))) - uintptr(unsafe.Pointer(unsafe.SliceData(base))))
		if cap(x) == 0 || start < 0 || start >= cap(base) {
			start = -1
		}
		return fmt.Sprintf("%s|%d|%d", escape(string(x)), cap(x), start)
	}
	switch {
	case isObject(v):
		return "object"
	case v.Kind() == reflect.Pointer:
		return "nil"
	case v.Kind() == reflect.Func:
		return showLoops(v, base)
	case v.Kind() != reflect.Slice:
		return fmt.Sprint(v)
	}
	if v.IsNil() {
		return "nil"
	}
	text := fmt.Sprint(v.Cap())
	for i := range v.Len() {
		text += ";" + show(v.Index(i), base)
	}
	return text
}

func isObject(v reflect.Value) bool {
	_, isError := v.Interface().(error)
	_, isInfo := v.Interface().(fs.FileInfo)
	return (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && !v.IsNil() && !isError && !isInfo
}

// showLoops writes what three loops over an iterator get, of which the first stops after two elements.
func showLoops(seq reflect.Value, base []byte) (text string) {
	for _, most := range []int{2, -1, -1} {
		text += "loop"
		for element := range seq.Seq() {
			text += ";" + show(element, base)
			if most--; most == 0 {
				break
			}
		}
	}
	return text
}

// convert makes a generated value fit a parameter. Text becomes a byte slice with some spare capacity, or nil.
func convert(value any, to reflect.Type) reflect.Value {
	v := reflect.ValueOf(value)
	switch {
	case v.Kind() == reflect.String && to.Kind() == reflect.Slice:
		if v.Len() == 0 && random.IntN(2) == 0 {
			return reflect.Zero(to)
		}
		b := make([]byte, v.Len(), v.Len()+pick(0, 0, 1, 2, 3, 5, 9, 40))
		copy(b, v.String())
		return reflect.ValueOf(b)
	case v.Kind() == reflect.Slice && v.Type() != to:
		parts := reflect.MakeSlice(to, v.Len(), v.Len())
		for i := range v.Len() {
			parts.Index(i).Set(convert(v.Index(i).Interface(), to.Elem()))
		}
		return parts
	}
	return v.Convert(to)
}

func parameter(function reflect.Type, i int) reflect.Type {
	if last := function.NumIn() - 1; function.IsVariadic() && i >= last {
		return function.In(last).Elem()
	}
	return function.In(i)
}

// call records one call, without ending the line. After the results comes the whole array of a first argument that
// is a byte slice.
func call(out io.Writer, name string, function reflect.Value, values []any) (results []reflect.Value) {
	fields := []string{name}
	var args []reflect.Value
	for i, value := range values {
		if n, ok := value.(named); ok {
			args, fields = append(args, reflect.ValueOf(n.value)), append(fields, n.name)
		} else {
			args = append(args, convert(value, parameter(function.Type(), i)))
			fields = append(fields, show(args[i], nil))
		}
	}
	fields = append(fields, "=>")
	var base []byte
	if len(args) > 0 {
		base, _ = args[0].Interface().([]byte)
	}
	defer func() {
		if failure := recover(); failure != nil {
			fields = append(fields, "panic "+escape(fmt.Sprint(failure)))
		} else if base != nil {
			fields = append(fields, escape(string(base[:cap(base)])))
		}
		io.WriteString(out, strings.Join(fields, "\t"))
	}()
	results = function.Call(args)
	for _, result := range results {
		fields = append(fields, show(result, base))
	}
	return results
}

// record writes some calls of one function. kinds names a generator for each argument.
func record(out io.Writer, times int, name string, function any, kinds string) {
	for range times {
		call(out, name, reflect.ValueOf(function), generate(kinds))
		io.WriteString(out, "\n")
	}
}
