import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * HoDoKu's side of {@code cargo xtask compare}. For each library line of a file, prints the
 * thread's CPU time for one search in nanoseconds, then the eliminations found.
 *
 * <p>HoDoKu is reached by reflection, so this compiles without its jar.
 */
final class Peer {
    private static final int EVERY_DIGIT = -1;
    private static final int LINES_ONLY = 0;
    private static final int ANY_HOUSES = 2;

    private Peer() {}

    public static void main(String[] arguments) throws Exception {
        Class<?> options = Class.forName("sudoku.Options");
        call(options, "resetAll");
        call(call(options, "getInstance"), "setAllowAlsInTablingChains", false);
        Object solver = call(Class.forName("solver.SudokuSolverFactory"), "getDefaultSolverInstance");
        Object finder = call(solver, "getStepFinder");
        boolean isKraken = arguments[0].equals("kraken");

        // The first pass only warms the compiler up.
        for (boolean isTimed : List.of(false, true)) {
            for (String line : Files.readAllLines(Path.of(arguments[1]))) {
                String answer = answer(finder, isKraken, line);
                if (isTimed) {
                    System.out.println(answer);
                }
            }
        }
        System.exit(0);
    }

    /** Searches sizes 2 to 4, within HoDoKu's default limits on fins and endo-fins. */
    private static String answer(Object finder, boolean isKraken, String line) throws Exception {
        Object grid = Class.forName("sudoku.Sudoku2").getConstructor().newInstance();
        call(grid, "setSudoku", line);
        call(finder, "setSudoku", grid);
        long start = cpuTime();
        Object steps = isKraken
                ? call(finder, "getAllKrakenFishes", grid, 2, 4, 2, 0, null, EVERY_DIGIT, LINES_ONLY)
                : call(finder, "getAllFishes", grid, 2, 4, 5, 2, null, EVERY_DIGIT, ANY_HOUSES);
        StringJoiner answer = new StringJoiner(" ").add(Long.toString(cpuTime() - start));
        for (Object step : (List<?>) steps) {
            for (Object victim : (List<?>) call(step, "getCandidatesToDelete")) {
                int cell = (int) call(victim, "getIndex");
                answer.add(call(victim, "getValue") + "r" + (cell / 9 + 1) + "c" + (cell % 9 + 1));
            }
        }
        return answer.toString();
    }

    private static long cpuTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** Calls a method of an object, or a static method of a class. */
    private static Object call(Object target, String name, Object... arguments) throws Exception {
        Class<?> type = target instanceof Class<?> named ? named : target.getClass();
        Method method = Arrays.stream(type.getMethods())
                .filter(it -> it.getName().equals(name) && it.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(type.getName() + "." + name));
        return method.invoke(target, arguments);
    }
}
