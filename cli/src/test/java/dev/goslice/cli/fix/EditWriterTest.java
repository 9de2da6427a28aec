package dev.goslice.cli.fix;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Span;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditWriterTest {
    private static final Path PATH = Path.of("A.java").toAbsolutePath();
    private static final String IMPORTS = "import static dev.goslice.Go.*;\nimport dev.goslice.*;\n";

    private String header = IMPORTS;
    private String body = "";

    private static String file(String header, String body) {
        return header + "class A {\n\t/* \ud83c\udf70 \\u00e9 */ void f(int k) {\n" + body + "\n\t}\n}";
    }

    /** The first place in the body where this text stands. */
    private Span at(String text) {
        String file = file(header, body);
        int start = file.indexOf(text, file.indexOf(body));
        return new Span(PATH.toUri(), start, start + text.length());
    }

    private String apply(Edit... edits) throws NotApplicableException {
        String text = file(header, body);
        return TextEdit.apply(text, EditWriter.write(Syntax.parse(new SourceFile(PATH, text)), List.of(edits)));
    }

    private void gives(String expected, Edit... edits) throws NotApplicableException {
        assertEquals(file(header, expected), apply(edits));
    }

    private void refuses(Edit... edits) {
        assertThrows(NotApplicableException.class, () -> apply(edits));
    }

    @Test
    void assignsBackToVariablesMapsAndPointers() throws Exception {
        body = "append(this.s /* why */, 1);";
        gives("this.s = " + body, new Edit.AssignBack(at("append(this.s /* why */, 1)"), at("this.s")));
        body = "m.get(k).append(1);";
        gives("m.set(k, m.get(k).append(1));", new Edit.AssignBack(at("m.get(k).append(1)"), at("m.get(k)")));
        body = "append(p.get(), 1);";
        gives("p.set(append(p.get(), 1));", new Edit.AssignBack(at("append(p.get(), 1)"), at("p.get()")));
    }

    @Test
    void neverEvaluatesASideEffectTwice() {
        body = "append(rows[i++], 1);";
        refuses(new Edit.AssignBack(at("append(rows[i++], 1)"), at("rows[i++]")));
        body = "append(m.get(next()), 1);";
        refuses(new Edit.AssignBack(at("append(m.get(next()), 1)"), at("m.get(next())")));
        body = "var s = make(INT, next(), 8);";
        refuses(new Edit.ZeroLength(at("make(INT, next(), 8)")));
    }

    @Test
    void repeatsAnIndexOnlyWhileItHasTheSameValue() throws Exception {
        for (String index : List.of("len(s) - 1", "field", "this.n", "j")) {
            String ref = "s.ref(" + index + ")";
            body = "int j = 0; P q = " + ref + "; while (more()) { z.n++; j++; }";
            refuses(new Edit.Substitute(at("z"), at(ref)));
        }
        body = "for (int j = 0; j < 2; j++) { P q = s.ref(j + k); z.n++; k = 0; }";
        gives(body.replace("z", "s.ref(j + k)"), new Edit.Substitute(at("z"), at("s.ref(j + k)")));
        body = "var s = m.get(k); k++; s = append(s, 1);";
        refuses(storeBack());
    }

    @Test
    void neverMakesALoopCopyWhatItIsBuilding() throws Exception {
        body = "for (long m : marks) { if (m > 50) { this.good = append(this.good, m); } }";
        refuses(new Edit.Wrap(at("append(this.good, m)"), "clone"));
        body = "marks.forEach(m -> good = good.to(1).append(m));";
        refuses(new Edit.Wrap(at("good.to(1)"), "clip"));
        body = "while (more()) { var row = next(); row = append(row, 1); }";
        gives(
                body.replace("append(row, 1)", "Slices.clone(append(row, 1))"),
                new Edit.Wrap(at("append(row, 1)"), "clone"));
        body = "while (more()) { buf = append(buf.to(0), 1); }";
        gives(body.replace("buf.to(0)", "Slices.clip(buf.to(0))"), new Edit.Wrap(at("buf.to(0)"), "clip"));
    }

    @Test
    void editsThatMeetNestAsTheCodeDoes() throws Exception {
        body = "s.append(1);";
        gives(
                "s = Slices.clip(s).append(1);",
                new Edit.Wrap(at("s"), "clip"),
                new Edit.AssignBack(at("s.append(1)"), at("s")));
        body = "return c ? a : b;";
        gives(
                "return Slices.clone(c ? a : b.refs());",
                new Edit.Wrap(at("c ? a : b"), "clone"),
                new Edit.CallOn(at("b"), "refs"));
        refuses(new Edit.Substitute(at("c ? a : b"), at("a")), new Edit.Wrap(at("b"), "clip"));
    }

    @Test
    void rewritesCalls() throws Exception {
        body = "var s = make(INT,n);";
        gives("var s = make(INT,0, n);", new Edit.ZeroLength(at("make(INT,n)")));
        body = "var s = make(INT, n, 2 * n);";
        gives("var s = make(INT, 0, 2 * n);", new Edit.ZeroLength(at("make(INT, n, 2 * n)")));
        body = "s.get(i).get++;";
        gives("s.ref(i).get++;", new Edit.Rename(at("s.get(i)"), "ref"));
        body = "for (P p : c ? x : y) {}";
        gives("for (P p : (c ? x : y).refs()) {}", new Edit.CallOn(at("c ? x : y"), "refs"));
        body = "P p = s.ref(0); q.n++;";
        gives("P p = s.ref(0); s.ref(0).n++;", new Edit.Substitute(at("q"), at("s.ref(0)")));
        body = "int i = s.get(0) << 8;";
        gives("int i = Byte.toUnsignedInt(s.get(0)) << 8;", new Edit.Unsigned(at("s.get(0)")));
        body = "copy(dst, src);";
        gives("dst = appendAll(dst, src);", new Edit.CopyByAppend(at("copy(dst, src)")));
    }

    @Test
    void comparesWithEqualsAndKeepsComments() throws Exception {
        body = "return a == b;";
        gives("return a.equals(b);", new Edit.UseEquals(at("a == b")));
        body = "return (T) a /* == */ != // why\n b;";
        gives("return !((T) a) /* == */ .equals( // why\n b);", new Edit.UseEquals(at("(T) a /* == */ != // why\n b")));
    }

    @Test
    void storesBackWhereTheStatementIs() throws Exception {
        String get = "var s = m.get(k);\r\n";
        body = get + "\t\ts = append(s, 1); // grow\r\n";
        gives(body + "\t\tm.set(k, s);\r\n", storeBack());
        body = get + "if (c) s = append(s, 1); else g();";
        gives(get + "if (c) { s = append(s, 1); m.set(k, s); } else g();", storeBack());
        body = get + "{ s = append(s, 1); return; }";
        gives(get + "{ s = append(s, 1); m.set(k, s); return; }", storeBack());
        body = get + "run(() -> s = append(s, 1));";
        refuses(storeBack());
    }

    private Edit storeBack() {
        return new Edit.StoreBack(at("append(s, 1)"), at("m.get(k)"), "s");
    }

    @Test
    void importsOnceAndInOrder() throws Exception {
        body = "g(x, y);";
        String fixed = "g(Slices.clip(x), Slices.clip(y));";
        header = "import dev.goslice.Go; // Go\r\nimport java.util.List;\r\n";
        assertEquals(
                file(header.replace("import java", "import dev.goslice.Slices;\r\nimport java"), fixed), clipBoth());
        header = "import static dev.goslice.Go.*; // Go\n";
        assertEquals(file(header + "import dev.goslice.Slices;\n", fixed), clipBoth());
    }

    @Test
    void qualifiesANameThatIsTaken() throws Exception {
        body = "g(x, y);";
        for (String taken : List.of(IMPORTS + "import other.Slices;\n", IMPORTS + "class Slices {}\n", "")) {
            header = taken;
            assertEquals(file(header, "g(dev.goslice.Slices.clip(x), dev.goslice.Slices.clip(y));"), clipBoth());
        }
        header = IMPORTS + "class B { void appendAll() {} }\n";
        body = "copy(dst, src);";
        gives("dst = Go.appendAll(dst, src);", new Edit.CopyByAppend(at("copy(dst, src)")));
    }

    private String clipBoth() throws NotApplicableException {
        return apply(new Edit.Wrap(at("x"), "clip"), new Edit.Wrap(at("y"), "clip"));
    }

    @Test
    void worksAroundAHalfTypedStatementAndTextBlocks() throws Exception {
        body = "var t = \"\"\"\n  text\n  \"\"\"; int i = ;\nappend(s, 1);";
        gives(body.replace("append", "s = append"), new Edit.AssignBack(at("append(s, 1)"), at("s")));
    }
}
