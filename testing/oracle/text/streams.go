package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// trace lists the calls that sources and sinks have had since the last line was written.
var trace []string

var errScripted = errors.New("scripted")

// A script is a list of numbers that is used round and round.
type script struct {
	steps []int
	used  int
}

func (s *script) next() int {
	s.used++
	return s.steps[(s.used-1)%len(s.steps)]
}

// A source gives at most as many bytes as its script says. -1 is a byte with an error, and -2 all that fits, with EOF
// if that is the last.
type source struct {
	script
	rest string
}

func (s *source) Read(p []byte) (int, error) {
	trace = append(trace, fmt.Sprint("read ", len(p), "/", cap(p)))
	step := s.next()
	if s.rest == "" {
		return 0, io.EOF
	}
	most := step
	if step < 0 {
		most = map[int]int{-1: 1, -2: len(p)}[step]
	}
	n := copy(p, s.rest[:min(len(s.rest), most)])
	s.rest = s.rest[n:]
	switch {
	case step == -1:
		return n, errScripted
	case step == -2 && s.rest == "":
		return n, io.EOF
	}
	return n, nil
}

// A sink takes everything, or for -1 half with an error, or for -2 half without one.
type sink struct{ script }

func (s *sink) take(how, text string) (int, error) {
	trace = append(trace, how+" "+escape(text))
	switch s.next() {
	case -1:
		return len(text) / 2, errScripted
	case -2:
		return len(text) / 2, nil
	}
	return len(text), nil
}

func (s *sink) Write(p []byte) (int, error) { return s.take("write", string(p)) }
func (s *sink) WriteAt(p []byte, off int64) (int, error) {
	return s.take(fmt.Sprint("writeAt ", off), string(p))
}

// An ableSink also has the optional interfaces.
type ableSink struct{ sink }

func (s *ableSink) WriteString(text string) (int, error) { return s.take("writeString", text) }
func (s *ableSink) ReadFrom(r io.Reader) (int64, error) {
	trace = append(trace, "readFrom")
	return io.Copy(&s.sink, struct{ io.Reader }{r})
}

func newScript(choices ...int) (script, string) {
	steps := []int{pick(choices...), pick(choices...), pick(choices...), pick(choices...), choices[0]}
	return script{steps: steps}, strings.Trim(fmt.Sprint(steps), "[]")
}

func newSource(text string) named {
	switch random.IntN(20) {
	case 0, 1, 2:
		return named{"strings;" + escape(text), strings.NewReader(text)}
	case 3:
		return named{"0;" + escape(text), &source{script{steps: []int{0}}, text}}
	}
	steps, name := newScript(pick([]int{-2}, []int{1}, []int{7, 1, 2, 3, 0, 16, 99}, []int{-2, -2, -1, 5, 0, 30})...)
	return named{name + ";" + escape(text), &source{steps, text}}
}

func newSink() named {
	steps, name := newScript(pick([]int{0}, []int{0}, []int{0, 0, 0, 0, -1, -2})...)
	if random.IntN(3) == 0 {
		return named{name + ";able", &ableSink{sink{steps}}}
	}
	return named{name + ";plain", &sink{steps}}
}

func prose() string {
	return glue(pick(2, 9, 20), []string{text(), text(), "\n", "\n", "\r\n", "\r", " ", "語"})
}

// oddSplit misbehaves in each way that a scanner checks for, according to the first byte.
func oddSplit(data []byte, atEOF bool) (int, []byte, error) {
	if len(data) == 0 {
		return 0, []byte{}, nil
	}
	switch data[0] {
	case 'Z':
		return 1, data[:1], bufio.ErrFinalToken
	case 's':
		return 1, nil, bufio.ErrFinalToken
	case '0':
		return -1, nil, nil
	case '_':
		return len(data) + 1, nil, nil
	case 'K':
		return 1, data[:1], errScripted
	case ' ':
		return 1, nil, nil
	}
	return bufio.ScanWords(data, atEOF)
}

func init() {
	generators["source"] = func(string) any { return newSource(prose()) }
	generators["steadySource"] = func(string) any {
		s := prose()
		steps, name := newScript(pick([]int{-2}, []int{7, 1, 2, 0, 99}, []int{-2, -2, -1, 5})...)
		return named{name + ";" + escape(s), &source{steps, s}}
	}
	generators["longSource"] = func(string) any {
		s := strings.Repeat(glue(3, ascii)+pick("x", "x\n"), pick(100, 128, 256, 700, 3000))
		steps, name := newScript(pick([]int{-2}, []int{490, 100, 3000})...)
		return named{name + ";" + escape(s), &source{steps, s}}
	}
	generators["sink"] = func(string) any { return newSink() }
	generators["bufferedSource"] = func(string) any {
		inner := generators["steadySource"]("").(named)
		return named{inner.name, bufio.NewReaderSize(inner.value.(io.Reader), 16)}
	}
	generators["bufferedSink"] = func(string) any {
		inner := newSink()
		return named{inner.name, bufio.NewWriterSize(inner.value.(io.Writer), 16)}
	}
	generators["readerAt"] = func(string) any {
		s := text()
		return named{escape(s), strings.NewReader(s)}
	}
	generators["prose"] = func(string) any { return prose() }
	generators["small"] = func(string) any { return random.IntN(40) - 2 }
	generators["offset"] = func(string) any { return random.IntN(24) - 8 }
	generators["whence"] = func(string) any { return pick(0, 0, 1, 1, 2, 2, 7) }
	generators["delimiter"] = func(string) any { return pick[byte]('\n', '\n', ' ', 'a', 0xff) }
	generators["split"] = func(string) any {
		return pick(named{"lines", bufio.SplitFunc(bufio.ScanLines)}, named{"words", bufio.SplitFunc(bufio.ScanWords)},
			named{"runes", bufio.SplitFunc(bufio.ScanRunes)}, named{"bytes", bufio.SplitFunc(bufio.ScanBytes)},
			named{"odd", bufio.SplitFunc(oddSplit)})
	}
	generators["old"] = func(string) any { return glue(pick(1, 3), []string{"a", "a", "b", "é", "\xa9"}) }
	generators["abs"] = func(string) any { return glue(12, []string{"a", "a", "b", "é", "c"}) }
}

// A session records calls of functions, named with their package, and of the methods of the object made last.
type session struct {
	out    io.Writer
	object reflect.Value
	held   []byte
}

// do ends the line with the trace, and with what the slice returned last now holds.
func (s *session) do(name string, function reflect.Value, values []any) []reflect.Value {
	results := call(s.out, name, function, values)
	for _, result := range results {
		if isObject(result) {
			s.object = result
		} else if bytes, ok := result.Interface().([]byte); ok {
			s.held = bytes
		}
	}
	fmt.Fprintf(s.out, "\t%s\t%s\n", strings.Join(trace, ";"), escape(string(s.held)))
	trace = nil
	return results
}

func (s *session) function(name string, function any, kinds string) {
	s.do(name, reflect.ValueOf(function), generate(kinds))
}

// methods calls some of the steps, each a method's name followed by the kinds of its arguments.
func (s *session) methods(times int, steps ...string) {
	for range times {
		name, kinds, _ := strings.Cut(pick(steps...), " ")
		object := s.object
		if object.Kind() == reflect.Interface {
			object = object.Elem()
		}
		if method := object.MethodByName(name); method.IsValid() {
			s.do(name, method, generate(kinds))
		}
	}
}

var (
	scanning = []string{"Read text", "Read short", "ReadByte", "ReadRune", "ReadRune", "UnreadByte", "UnreadRune"}
	seeking  = []string{"Read short", "ReadAt short offset", "Seek offset whence", "Size"}
	reading  = append([]string{"Peek small", "Discard small", "ReadSlice delimiter", "ReadLine", "ReadLine",
		"ReadBytes delimiter", "ReadString delimiter", "Buffered", "Size"}, scanning...)
	writing = []string{"Write text", "Write short", "WriteString text", "WriteString short", "WriteByte byte",
		"WriteRune rune", "WriteRune rune", "Flush", "Available", "AvailableBuffer", "Buffered", "Size", "ReadFrom steadySource"}
)

func recordStreams(out io.Writer) {
	s := &session{out: out}
	for range 150 {
		recordIo(s)
		recordBufio(s)
		s.function("strings.NewReader", strings.NewReader, "text")
		s.methods(20, append(append([]string{"Len", "WriteTo sink", "Reset text"}, scanning...), seeking...)...)
		s.function("bytes.NewReader", bytes.NewReader, "text")
		s.methods(20, append(append([]string{"Len", "WriteTo sink", "Reset text"}, scanning...), seeking...)...)
		s.function("bytes.NewBufferString", func(string) *bytes.Buffer { return bytes.NewBuffer([]byte{}) }, "empty")
		s.methods(8, "ReadFrom steadySource", "WriteTo sink", "Next small", "Cap", "Bytes", "UnreadByte")
		for _, kinds := range []string{"", "old short", "old short old short old old old short"} {
			s.function("strings.NewReplacer", strings.NewReplacer, kinds)
			s.methods(6, "Replace abs")
		}
	}
	s.function("strings.NewReplacer", strings.NewReplacer, "old")
	for range 30 {
		s.function("io.ReadAll", io.ReadAll, "longSource")
		s.function("bufio.NewScanner", bufio.NewScanner, "longSource")
		s.methods(12, "Scan", "Scan", "Bytes", "Err")
		s.function("bufio.NewReader", bufio.NewReader, "longSource")
		s.methods(4, "ReadBytes delimiter", "Buffered")
	}
	for name, order := range []any{binary.BigEndian, binary.LittleEndian, binary.NativeEndian} {
		s.object = reflect.ValueOf(order)
		fmt.Fprintf(out, "binary.%s\t=>\n", []string{"BIG_ENDIAN", "LITTLE_ENDIAN", "NATIVE_ENDIAN"}[name])
		s.methods(400, "Uint16 text", "Uint32 text", "Uint64 text", "PutUint16 text word", "PutUint32 text word",
			"PutUint64 text word", "AppendUint16 short word", "AppendUint32 short word", "AppendUint64 short word",
			"String", "GoString")
	}
	for range 40 {
		s.function("bufio.NewReadWriter", bufio.NewReadWriter, "bufferedSource bufferedSink")
		s.methods(20, reading...)
		s.methods(20, writing...)
		s.methods(1, "WriteTo sink")
	}
}

func recordIo(s *session) {
	s.function("io.WriteString", io.WriteString, "sink text")
	s.function("io.ReadAll", io.ReadAll, "steadySource")
	s.function("io.ReadFull", io.ReadFull, "steadySource text")
	s.function("io.ReadAtLeast", io.ReadAtLeast, "steadySource text small")
	s.function("io.Copy", io.Copy, "sink steadySource")
	s.function("io.CopyN", io.CopyN, "sink steadySource small")
	s.function("io.CopyBuffer", io.CopyBuffer, "sink steadySource short")
	s.function("io.LimitReader", io.LimitReader, "source small")
	s.methods(4, "Read text")
	s.function("io.TeeReader", io.TeeReader, "source sink")
	s.methods(4, "Read text")
	s.function("io.NopCloser", io.NopCloser, "source")
	s.methods(4, "Read text", "WriteTo sink", "Close")
	s.function("io.MultiReader", io.MultiReader, "steadySource steadySource steadySource")
	s.methods(8, "Read prose", "Read prose", "Read prose", "WriteTo sink")
	s.function("io.MultiWriter", io.MultiWriter, "sink sink")
	s.methods(3, "Write short", "WriteString short")
	s.function("io.NewSectionReader", io.NewSectionReader, "readerAt offset small")
	s.methods(8, seeking...)
	s.function("io.NewOffsetWriter", io.NewOffsetWriter, "sink offset")
	s.methods(5, "Write short", "WriteAt short offset", "Seek offset whence")
}

func recordBufio(s *session) {
	s.function("bufio.NewReaderSize", bufio.NewReaderSize, "source small")
	s.methods(40, reading...)
	s.methods(1, "Reset steadySource")
	s.methods(10, append([]string{"WriteTo sink", "WriteTo sink"}, reading...)...)
	s.function("bufio.NewWriterSize", bufio.NewWriterSize, "sink small")
	s.methods(30, append([]string{"Reset sink"}, writing...)...)
	s.function("bufio.NewScanner", bufio.NewScanner, "source")
	s.methods(1, "Split split", "Split split", "Err")
	s.methods(1, "Buffer short size", "Buffer short size", "Err")
	s.methods(40, "Scan", "Scan", "Scan", "Scan", "Bytes", "Text", "Err")
	s.methods(1, "Split split", "Buffer short size")
	s.function("bufio.ScanLines", bufio.ScanLines, "prose bool")
	s.function("bufio.ScanWords", bufio.ScanWords, "text bool")
	s.function("bufio.ScanRunes", bufio.ScanRunes, "text bool")
	s.function("bufio.ScanBytes", bufio.ScanBytes, "short bool")
}
