package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.checker.rules.Rule;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulePagesTest {
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

    static Stream<String> rules() {
        return Rules.all().stream().map(Rule::name);
    }

    @ParameterizedTest
    @MethodSource("rules")
    void examplesGetTheWarningsTheyShow(String rule) {
        List<String> examples = EXAMPLE.matcher(Rules.page(rule))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertTrue(examples.stream().anyMatch(example -> example.contains("// want: " + rule)), "a reported example");
        assertTrue(examples.stream().anyMatch(example -> !example.contains("// want:")), "a fixed example");

        for (String example : examples) {
            JavaFileObject file = Javac.classWith("Example", example);
            Javac.Run run = Javac.check(List.of(file), Options.parse(Map.of(rule, "warning")), Map.of(), null);
            assertEquals(List.of(), run.errors());
            assertEquals(Javac.wanted(file), run.found(file), example);
        }
    }
}
