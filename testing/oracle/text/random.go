package main

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

var random *rand.Rand

func newRandom() *rand.Rand {
	return rand.New(rand.NewPCG(1, 2))
}

func pick[T any](choices ...T) T {
	return choices[random.IntN(len(choices))]
}

func glue(most int, pieces []string) string {
	var out strings.Builder
	for range random.IntN(most + 1) {
		out.WriteString(pick(pieces...))
	}
	return out.String()
}

var (
	ascii = []string{"a", "a", "b", "ab", "A", "K", "k", "s", "Z", "0", ",", " ", " ", "\t", "\n", "_", "\"", "'", "\\"}
	// Among these are letters whose cases differ in length, and characters that Unicode added in 14.0 and after 15.0.
	valid = append([]string{"é", "É", "ß", "ǅ", "İ", "ſ", "\u212a", "Ⱥ", "ς", "Σ", "語", "😀", "𐐀", "\u00a0", "\u0085",
		"\u2003", "\u00ad", "\ufeff", "\ufffd", "\u2c2f", "\ua7cb", "\x00", "\x7f", "\r", "`", "\U0010ffff"}, ascii...)
	mixed = append([]string{"\xff", "\x80", "\xa9", "\xc3", "\xc0\x80", "\xe8\xaa", "\xed\xa0\x80", "\xe0\x9f\xbf",
		"\xf0\x9f\x98", "\xf0\x8f\xbf\xbf", "\xf4\x90\x80\x80"}, valid...)
)

func text() string {
	if random.IntN(12) == 0 {
		// Nearly periodic text is the worst case of a search.
		return glue(9, []string{strings.Repeat("a", 40), strings.Repeat("a", 17), "b"})
	}
	return glue(pick(1, 3, 8, 8, 30), pick(ascii, valid, mixed, mixed))
}

// part is usually cut from s, without regard to where runes begin.
func part(s string) string {
	n := min(len(s), pick(0, 1, 1, 2, 3, 5, 45))
	switch start := random.IntN(len(s) - n + 1); random.IntN(6) {
	case 0:
		return glue(2, mixed)
	case 1:
		return s[:n]
	case 2:
		return s[len(s)-n:]
	case 3:
		return s[start:start+n/2] + "b" + s[start+n/2:start+n]
	default:
		return s[start : start+n]
	}
}

func anyRune() rune {
	return pick([]rune(pick(mixed...))[0], []rune(pick(mixed...))[0], random.Int32N(0x3000), random.Int32N(0x120000),
		pick[rune](-1, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdfff, 0xe000, 0xffff, 0x10000, 0x110000))
}

func integer() int64 {
	return pick(int64(random.Uint64())>>random.IntN(64), random.Int64N(300)-30,
		pick[int64](1, -1)<<pick(7, 8, 15, 16, 31, 32, 63)+random.Int64N(3)-1, int64(anyRune()))
}

func float() float64 {
	return pick(1.0, 1, -1) * pick(
		math.Float64frombits(random.Uint64()),
		math.Float64frombits(random.Uint64()>>(12+random.IntN(52))),
		float64(math.Float32frombits(random.Uint32())),
		math.Ldexp(1, random.IntN(2098)-1074),
		math.Ldexp(float64(random.IntN(2000)), random.IntN(80)-20),
		math.Pow10(random.IntN(60)-30)*pick(1, 0.95, 0.9999995, 2),
		float64(random.IntN(100000))/pick(1.0, 8, 10, 100, 1000, 1e7),
		random.Float64()*1000,
		pick(0, math.Inf(1), math.NaN(), math.MaxFloat64, math.MaxFloat32, 0.5, 1.5, 2.5, 1e21, 1e20, 2e23))
}

// damage sometimes puts one of the pieces into s, or takes a byte out.
func damage(s string, pieces ...string) string {
	switch at := random.IntN(len(s) + 1); random.IntN(6) {
	case 0, 1:
		return s[:at] + pick(pieces...) + s[at:]
	case 2:
		return s[:at] + s[min(at+1, len(s)):]
	}
	return s
}

func integerText() string {
	base := pick(10, 10, 10, 10, 2, 8, 16, 36)
	prefix := pick("", map[int]string{2: pick("0b", "0B"), 8: pick("0", "0o"), 16: pick("0x", "0X")}[base])
	n := integer()
	digits := strconv.FormatUint(uint64(pick(n, max(n, -n), max(n, -n))), base)
	return damage(pick("", "", "-", "+")+prefix+digits, "_", "_", "0", "9", "F", " ", "-", "é", "\xff")
}

func floatText() string {
	number := strconv.FormatFloat(float(), pick[byte]('e', 'E', 'g', 'g', 'x', 'X'), pick(-1, -1, 0, 3, 8, 25), 64)
	odd := pick("inf", "+Infinity", "-INF", "nan", "+nan", "infi", ".", ".5", "5.", "0x1", "0x.8p1", "1e", "1d", "1f",
		"1e99999999999", "0e99999999999", "1e-99999999999", "0x1p99999999999", "9007199254740993", "16777217", "")
	return damage(pick(number, number, number, odd, strconv.FormatFloat(random.Float64()*1e4, 'f', random.IntN(20), 64)),
		"_", "_", "0", "9", ".", "e", "p", " ", "+")
}

func quotedText() string {
	body := glue(pick(1, 1, 6), append([]string{`\n`, `\a`, `\\`, `\'`, `\"`, `\xff`, `\x4`, `\101`, `\400`, `\18`,
		`\u00e9`, `\ud800`, `\U0001F600`, `\U00110000`, `\UFFFFFFFF`, `\q`}, mixed...))
	quote := pick(`"`, `"`, "'", "`")
	return damage(pick(quote+body+quote, quote+body+quote, strconv.Quote(text())), `"`, "x", "\r")
}

// generate makes one argument for each word. Some depend on the first.
func generate(kinds string) (values []any) {
	for _, kind := range strings.Fields(kinds) {
		first := ""
		if len(values) > 0 {
			first, _ = values[0].(string)
		}
		values = append(values, generators[kind](first))
	}
	return values
}

var generators = map[string]func(first string) any{
	"text":  func(string) any { return text() },
	"short": func(string) any { return glue(pick(0, 2, 9), ascii) },
	"part":  func(s string) any { return part(s) },
	"alike": func(s string) any { return pick(s, part(s), s+part(s), strings.ToUpper(s), strings.ToLower(s)) },
	"edges": func(s string) any { return pick(part(s), part(s)+part(s), s[:len(s)/3]+s[len(s)*2/3:], s) },
	"texts": func(string) any { return []string{text(), text(), glue(1, ascii), text()}[random.IntN(5):] },
	"runes": func(string) any { return []rune{anyRune(), anyRune(), anyRune()}[random.IntN(4):] },
	"byte":  func(s string) any { return (part(s) + "a")[0] },
	"rune":  func(s string) any { return pick(anyRune(), []rune(part(s) + "a")[0]) },
	"count": func(string) any { return pick(-1, -1, 0, 1, 2, 3, 7, 50) },
	"size":  func(string) any { return pick(random.IntN(5)-1, random.IntN(40), random.IntN(300)) },
	"index": func(s string) any { return random.IntN(len(s)+3) - 1 },
	"test": func(string) any {
		return pick(named{"isSpace", unicode.IsSpace}, named{"isLetter", unicode.IsLetter},
			named{"odd", func(r rune) bool { return r&1 == 1 }})
	},
	"mapping": func(string) any {
		return pick(named{"toUpper", unicode.ToUpper}, named{"same", func(r rune) rune { return r }},
			named{"scatter", func(r rune) rune { return (r%7 - 1) * r * 31 }})
	},
	"bool":        func(string) any { return pick(true, false) },
	"integer":     func(string) any { return integer() },
	"float":       func(string) any { return float() },
	"base":        func(string) any { return pick(10, 10, 10, 2, 8, 16, random.IntN(38)) },
	"anyBase":     func(string) any { return pick(0, 0, 0, 10, 10, 16, 36, random.IntN(40)-1) },
	"bits":        func(string) any { return pick(0, 8, 16, 32, 64, 64, random.IntN(68)-1) },
	"fewBits":     func(string) any { return pick(1, 2) },
	"empty":       func(string) any { return "" },
	"subnormal":   func(string) any { return -math.Float64frombits(random.Uint64() >> (12 + random.IntN(30))) },
	"floatBits":   func(string) any { return pick(64, 64, 32) },
	"floatFormat": func(string) any { return pick([]byte("eEfgGeEfgGfgbxXz")...) },
	"precision":   func(string) any { return pick(-1, -1, random.IntN(7), random.IntN(20), random.IntN(40)) },
	"boolText": func(string) any {
		return pick(strings.Split("1 t T TRUE true True 0 f F FALSE false False tRUE yes ", " ")...)
	},
	"integerText": func(string) any { return integerText() },
	"floatText":   func(string) any { return floatText() },
	"quotedText":  func(string) any { return quotedText() },
	"escapedText": func(string) any { return strings.TrimLeft(quotedText(), pick(`"`, "'`")) },
	"quote":       func(string) any { return pick[byte]('"', '\'', 0) },
}
