// Time records what Go's time package returns for seeded random arguments.
//
// A line holds an operation, its arguments and its result, parted by tabs. Text is quoted as in Go. A time is its
// seconds since 1970, its nanoseconds and the number of its location.
package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"log"
	"math"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"time"
	_ "time/tzdata"
)

var (
	random    = rand.New(rand.NewSource(1))
	out       io.Writer
	locations []*time.Location
)

// The first few locations are regions, whose rules databases agree on only for some decades.
const regions = 3

func main() {
	for _, name := range []string{"America/New_York", "Europe/Berlin", "Asia/Kolkata"} {
		location, err := time.LoadLocation(name)
		check(err)
		locations = append(locations, location)
	}
	locations = append(locations, time.UTC, time.FixedZone("", -12600), time.FixedZone("ÄST", 3723),
		time.FixedZone("XYZ", -30), time.FixedZone("FAR", 25*3600), time.FixedZone("", -60))
	time.Local = locations[0]

	file, err := os.Create(filepath.Join(os.Args[1], "dsl-runtime/src/test/resources/values/time.tsv.gz"))
	check(err)
	packed := gzip.NewWriter(file)
	out = packed
	for range 600 {
		recordDuration()
		recordTime()
		recordLayouts()
	}
	check(packed.Close())
	check(file.Close())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func record(operation string, result string, arguments ...any) {
	fmt.Fprint(out, operation)
	for _, argument := range append(arguments, result) {
		if text, ok := argument.(string); ok {
			argument = fmt.Sprintf("%+q", text)
		}
		fmt.Fprint(out, "\t", argument)
	}
	fmt.Fprintln(out)
}

func oneOf[T any](choices ...T) T { return choices[random.Intn(len(choices))] }

func anyNumber() int64 {
	return oneOf(int64(random.Uint64())>>random.Intn(64), random.Int63n(200)*oneOf[int64](1, 5e2, 1e6, 1e9, 36e11),
		oneOf[int64](0, -1, math.MinInt64, math.MaxInt64, 7e8))
}

// damaged changes, drops or repeats a byte or two, or leaves the text as it is.
func damaged(text string) string {
	for random.Intn(2) == 0 && text != "" {
		at := random.Intn(len(text))
		text = text[:at] + oneOf("", "0", "1", "3", "6", "9", " ", "-", "+", ".", ":", "Z", "T", "a", "\xff", text[at:at+1]) +
			text[at+random.Intn(2):]
	}
	return text
}

func recordDuration() {
	d, m := time.Duration(anyNumber()), time.Duration(anyNumber())
	record("duration", fmt.Sprintln(d, d.Hours(), d.Minutes(), d.Seconds(), d.Milliseconds(), d.Microseconds(),
		d.Nanoseconds(), d.Abs(), d.Round(m), d.Truncate(m), time.Month(m%15), time.Weekday(m%9)), int64(d), int64(m))
	for _, text := range []string{damaged(d.String()), damaged(fmt.Sprintf("%d.%d%d%s", d%9999, m.Abs(), d.Abs(),
		oneOf("ns", "us", "µs", "μs", "ms", "s", "m", "h", "d", "")))} {
		record("parseDuration", fmt.Sprintln(time.ParseDuration(text)), text)
	}
}

func anyTime() (time.Time, []any) {
	where := random.Intn(len(locations))
	// The second choice is near a change of the clocks.
	seconds := oneOf(4e8+random.Int63n(32e8), oneOf[int64](1710054000, 1730613600, 1711846800, 1729990800)+random.Int63n(9)*1800-7200)
	if where >= regions {
		seconds = oneOf(seconds, int64(random.Uint64())>>(6+random.Intn(40)), -62135596800, 951782400)
	}
	nanoseconds := oneOf(0, random.Int63n(1e9), random.Int63n(1000)*1e6)
	return time.Unix(seconds, nanoseconds).In(locations[where]), []any{seconds, nanoseconds, where}
}

func recordTime() {
	t, arguments := anyTime()
	start, end := t.ZoneBounds()
	if t.Year() > 2006 && t.Year() < 2030 && t.Location() != locations[2] {
		record("bounds", fmt.Sprintln(start, end), arguments...)
	}
	record("parts", fmt.Sprint(t.Date())+fmt.Sprintln(t.Clock())+fmt.Sprintln(t.ISOWeek())+fmt.Sprintln(t.Zone())+
		fmt.Sprintf("%v %#v\n", t, t)+fmt.Sprintln(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(),
		t.Nanosecond(), t.Weekday(), t.YearDay(), t.IsZero(), t.IsDST(), t.Unix(), t.UnixMilli(), t.UnixMicro(), t.UnixNano(),
		t.UTC(), t.Location()), arguments...)
	record("marshal", encoded(t.MarshalText())+encoded(t.MarshalJSON())+encoded(t.MarshalBinary())+
		encoded(t.AppendText(nil))+encoded(t.AppendBinary([]byte{1})), arguments...)

	u, others := anyTime()
	record("compare", fmt.Sprintln(t.Sub(u), t.Compare(u), t.Before(u), t.After(u), t.Equal(u), t.Equal(t.UTC()), t == t.UTC()),
		append(arguments, others...)...)
	d := anyNumber()
	record("shift", fmt.Sprintln(t.Add(time.Duration(d)).UTC(), t.Round(time.Duration(d)).UTC(), t.Truncate(time.Duration(d)).UTC(),
		time.UnixMilli(d).UTC(), time.UnixMicro(d).UTC(), time.Unix(7, d).UTC()), append(arguments, d)...)
	a, b, c := random.Intn(5)-2, oneOf(0, random.Intn(41)-20), oneOf(0, random.Intn(801)-400)
	year, month, day := t.Date()
	record("carry", fmt.Sprintln(t.AddDate(a, b, c), t.AddDate(0, 0, 1).AddDate(0, 0, -1),
		time.Date(year, month, day, t.Hour()+a, b, c, c*1e7, t.Location())), append(arguments, a, b, c)...)
}

func encoded(b []byte, err error) string { return fmt.Sprintf("%q %d %v\n", b, cap(b), err) }

var pieces = strings.Fields(`January Jan Janet Monday Mon Month MST 2006 06 _2006 1 01 2 02 _2 002 __2 15 3 03 4 04 5 05 PM pm
	-07 -0700 -07:00 -070000 -07:00:00 Z07 Z0700 Z07:00 Z070000 Z07:00:00 .0 .000 ,000000 .0000000000 .9 .999 ,999999999 .01 é`)

func recordLayouts() {
	var mixed string
	for range 1 + random.Intn(6) {
		mixed += oneOf(pieces...) + oneOf("", " ", " ", "-", "  ", ":")
	}
	standard := oneOf(time.Layout, time.ANSIC, time.UnixDate, time.RubyDate, time.RFC822, time.RFC822Z, time.RFC850,
		time.RFC1123, time.RFC1123Z, time.RFC3339, time.RFC3339Nano, time.Kitchen, time.StampMicro, time.DateTime, "2006-01-02 002")
	for _, layout := range []string{mixed, standard} {
		t, arguments := anyTime()
		text := t.Format(layout)
		record("format", text+encoded(t.AppendFormat(nil, layout), nil), append(arguments, layout)...)
		renamed := strings.Replace(text, "UTC", oneOf("GMT", "GMT+3", "GMT-30", "ChST", "WITA", "ABCD", "ABCDT", "ABCDET", "+03", "EDT", "CET"), 1)
		for _, value := range []string{renamed, damaged(text), damaged(text)} {
			where := random.Intn(len(locations))
			parsed, err := time.Parse(layout, value)
			located, _ := time.ParseInLocation(layout, value, locations[where])
			if err == nil && (parsed.Year() < 1982 || parsed.Year() > 2085) {
				// Only a fixed location is sure to agree here.
				where = regions + where%(len(locations)-regions)
				located, _ = time.ParseInLocation(layout, value, locations[where])
				record("parseIn", fmt.Sprintln(located, located.Location()), layout, value, where)
				continue
			}
			record("parse", fmt.Sprintln(parsed, parsed.Location(), err), layout, value)
			record("parseIn", fmt.Sprintln(located, located.Location()), layout, value, where)
		}
	}
}
