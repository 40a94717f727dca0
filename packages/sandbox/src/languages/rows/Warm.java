import java.io.*;
import java.util.*;
import java.util.stream.Collectors;

/** Loads the classes that most exercises use, so that they go into the archive of shared classes. */
public class Warm {
  public static void main(String[] args) throws IOException {
    Scanner scanner = new Scanner("1 2.5 word\n");
    String text = String.format("%d %.2f %s%n", scanner.nextInt(), scanner.nextDouble(), scanner.next());
    new BufferedReader(new InputStreamReader(System.in)).readLine();
    Map<String, Integer> counts = new TreeMap<>();
    for (String word : text.split("\\s+")) counts.merge(word, 1, Integer::sum);
    List<String> words = counts.keySet().stream().map(word -> word + 1).sorted().collect(Collectors.toList());
    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    out.println(words + " " + new PriorityQueue<>(words).size() + new StringTokenizer(text).nextToken());
    out.flush();
  }
}
