// Names, strings and comments that mean something in Java stay text: */ \u002a\u002f \u000a C:\users {@code x}
package main

import "fmt"

// String is not Java's. It ends here: */ and \u000a here.
// @deprecated is only a word.
type String struct {
	class, Class int
	new          string
}

type string_ struct{ Object, hashCode int }

type (
	Value struct{ value *Value }
	value struct{}
	Long  int
)

const (
	Any = iota
	INT
	maxSize
	MaxSize
)

func (s String) toString() string { return s.new }
func (s String) ToString() string { return "exported" }
func (s String) wait() int        { return s.class + s.Class }

func len2(s string) int { return len(s) }
func append2(s []any) []any {
	string := "a local" // \u000a int broken = ;
	return append(s, string)
}

func is(x int) bool { return x > 0 }

func main() {
	static, Static, größe, 世界 := 1, 2, 3, 4
	s := String{1, 2, "*/ \\u000a \"\n\t\x00\u2028 é 😀"}
	fmt.Printf("%+v %q %s %d\n", s, s.toString(), s.ToString(), s.wait())
	fmt.Println(static, Static, größe, 世界, Any, INT, maxSize, MaxSize, Long(5), string_{1, 2}, Value{}, value{}, is(1))
	fmt.Printf("%q %d %v\n", "\xff\xfe"+"é", len2(`raw \u0041
two`), append2(nil))
	for _, key := range []string{"\xff", "\ufffd", "é"} {
		switch key {
		case "é", "e":
			fmt.Print("letter ")
		case "\ufffd":
			fmt.Print("replacement ")
		default:
			fmt.Print("other ")
		}
	}
	fmt.Println('\'', '\\', '"', '\n', 'é', '😀', 0o17, 0x_FF, 1e3, 1_000)
}
