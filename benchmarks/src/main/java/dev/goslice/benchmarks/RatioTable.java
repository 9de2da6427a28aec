package dev.goslice.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A Markdown table of goslice's figures beside its peers', with the ratio to each peer and their geometric means. */
public final class RatioTable {
    /** The contender that every other is compared with, unless the table names another subject. */
    public static final String GOSLICE = "goslice";

    private final String title;
    private final String unit;
    private final String subject;
    private final Set<String> peers = new LinkedHashSet<>();
    private final Map<String, Map<String, List<Double>>> rows = new LinkedHashMap<>();

    public RatioTable(String title, String unit) {
        this(title, unit, GOSLICE);
    }

    public RatioTable(String title, String unit, String subject) {
        this.title = title;
        this.unit = unit;
        this.subject = subject;
    }

    /** Adds one sample. A cell shows the median of its samples. */
    public void add(String row, String contender, double sample) {
        if (!contender.equals(subject)) {
            peers.add(contender);
        }
        rows.computeIfAbsent(row, key -> new LinkedHashMap<>())
                .computeIfAbsent(contender, key -> new ArrayList<>())
                .add(sample);
    }

    /** Prints nothing if there are no samples, as when a filter has left none. */
    public void print() {
        if (rows.isEmpty()) {
            return;
        }
        StringBuilder out = new StringBuilder("| " + title + " | " + subject + ", " + unit + " |");
        peers.forEach(peer -> out.append(" " + peer + ", " + unit + " | ratio to " + peer + " |"));
        out.append("\n|---|").append("--:|".repeat(1 + 2 * peers.size()));
        for (String row : rows.keySet()) {
            out.append("\n| " + row + " | " + figure(median(row, subject)) + " |");
            peers.forEach(
                    peer -> out.append(" " + figure(median(row, peer)) + " | " + figure(ratio(row, peer)) + " |"));
        }
        out.append("\n| **geometric mean** | |");
        peers.forEach(peer -> out.append(" | **" + figure(meanRatio(peer)) + "** |"));
        System.out.println(out.append('\n'));
    }

    private double median(String row, String contender) {
        List<Double> sorted = rows.getOrDefault(row, Map.of()).getOrDefault(contender, List.of()).stream()
                .sorted()
                .toList();
        int n = sorted.size();
        return n == 0 ? Double.NaN : (sorted.get((n - 1) / 2) + sorted.get(n / 2)) / 2;
    }

    private double ratio(String row, String peer) {
        return median(row, subject) / median(row, peer);
    }

    private double meanRatio(String peer) {
        return Math.exp(rows.keySet().stream()
                .mapToDouble(row -> Math.log(ratio(row, peer)))
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN));
    }

    private static String figure(double value) {
        if (Double.isNaN(value)) {
            return "";
        }
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
    }
}
