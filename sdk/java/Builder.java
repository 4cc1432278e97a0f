import static javax.lang.model.element.Modifier.PUBLIC;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import java.util.zip.*;
import javax.tools.*;

/**
 * Compiles a Java entry: {@code java Builder.java CLASS_PATH MAIN_FILE OTHER_FILE...}. It prints
 * the main class's name on a line, and then a jar.
 */
public class Builder {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final Path CLASSES = Path.of("../classes");

    /** A file that may have any name, as platforms rename uploads. */
    static class Source extends SimpleJavaFileObject {
        final String path;
        final String text;

        Source(String path) throws IOException {
            super(Path.of(path).toUri(), Kind.SOURCE);
            this.path = path;
            text = Files.readString(Path.of(path));
        }

        @Override public String getName() { return path; }
        @Override public CharSequence getCharContent(boolean lenient) { return text; }
        @Override public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }

        CompilationUnitTree parsed() throws IOException {
            var task = COMPILER.getTask(Writer.nullWriter(), null, null, null, null, List.of(this));
            return ((JavacTask) task).parse().iterator().next();
        }
    }

    static Stream<ClassTree> classesIn(CompilationUnitTree unit) {
        return unit.getTypeDecls().stream().filter(ClassTree.class::isInstance)
            .map(ClassTree.class::cast);
    }

    static String fullName(CompilationUnitTree unit, ClassTree type) {
        var outer = unit.getPackageName();
        return (outer == null ? "" : outer + ".") + type.getSimpleName();
    }

    static boolean isMain(Tree member) {
        return member instanceof MethodTree
            && ((MethodTree) member).getName().contentEquals("main");
    }

    /** Of the classes with a main method, the public one. */
    static String mainClass(CompilationUnitTree unit) {
        return classesIn(unit)
            .filter(type -> type.getMembers().stream().anyMatch(Builder::isMain))
            .max(Comparator.comparing(type -> type.getModifiers().getFlags().contains(PUBLIC)))
            .or(() -> classesIn(unit).findFirst())
            .map(type -> fullName(unit, type)).orElse("");
    }

    /** The main file and those whose classes it names, in turn; not tests or earlier versions. */
    static List<Source> needed(List<Source> all) throws IOException {
        Map<String, Source> byClass = new TreeMap<>();
        for (Source source : all) {
            var unit = source.parsed();
            classesIn(unit).forEach(type -> byClass.putIfAbsent(fullName(unit, type), source));
        }
        List<Source> sources = new ArrayList<>(all.subList(0, 1));
        for (int next = 0; next < sources.size(); next++) {
            String code = sources.get(next).text.replaceAll(
                "\"(?:[^\"\\\\\n]|\\\\.)*+\"|'\\\\?.'|//.*|(?s:/\\*.*?\\*/)", " ");
            var words = new HashSet<>(List.of(code.split("\\P{javaJavaIdentifierPart}+")));
            byClass.forEach((name, source) -> {
                boolean isNamed = words.contains(name.substring(name.lastIndexOf('.') + 1));
                if (isNamed && !sources.contains(source)) sources.add(source);
            });
        }
        return sources;
    }

    public static void main(String[] arguments) throws IOException {
        List<Source> all = new ArrayList<>();
        for (int at = 1; at < arguments.length; at++) all.add(new Source(arguments[at]));
        Files.createDirectories(CLASSES);
        var options = List.of("-d", CLASSES.toString(), "-cp", arguments[0], "-sourcepath", "",
                              "-proc:none", "-nowarn", "-Xmaxerrs", "3");
        if (!COMPILER.getTask(null, null, null, options, null, needed(all)).call()) {
            System.exit(1);
        }
        System.out.write((mainClass(all.get(0).parsed()) + "\n").getBytes("UTF-8"));
        try (var jar = new ZipOutputStream(System.out); var files = Files.walk(CLASSES)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toArray(Path[]::new)) {
                jar.putNextEntry(new ZipEntry(CLASSES.relativize(file).toString()));
                Files.copy(file, jar);
            }
        }
    }
}
