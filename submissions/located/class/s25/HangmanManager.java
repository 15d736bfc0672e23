import java.util.*;
public class HangmanManager {
	private Set<String> palabras = new TreeSet<>();
	private Set<Character> letras = new TreeSet<>();
	private String patron = "";
	private int vidas;
	public HangmanManager(List<String> dictionary, int length, int max) {
		if (length < 1 || max < 0) throw new IllegalArgumentException();
		vidas = max;
		for (String p : dictionary) if (p.length() == length) palabras.add(p);
		for (int i = 0; i < length; ++i) patron = patron.concat("- ");
	}
	public Set<String> words() { return palabras; }
	public int guessesLeft() { return vidas; }
	public Set<Character> guesses() { return letras; }
	public String pattern() {
		if (palabras.isEmpty()) throw new IllegalStateException();
		return patron;
	}
	public int record(char letra) {
		if (vidas < 1 || palabras.isEmpty()) throw new IllegalStateException();
		if (letras.contains(letra)) throw new IllegalArgumentException();
		letras.add(letra);
		Map<String, Set<String>> mapa = new HashMap<>();
		for (String p : palabras) {
			StringBuffer aux = new StringBuffer(patron);
			for (int i = 0; i < p.length(); ++i)
				if (p.charAt(i) == letra) aux.replace(i * 2, i * 2 + 1, "" + letra);
			Set<String> grupo = mapa.get(aux.toString());
			if (grupo == null) {
				grupo = new HashSet<>();
				mapa.put(aux.toString(), grupo);
			}
			grupo.add(p);
		}
		int mayor = 0;
		for (String k : mapa.keySet()) {
			int tam = mapa.get(k).size();
			if (tam > mayor) {
				mayor = tam;
				patron = k;
			}
		}
		palabras = mapa.get(patron);
		int veces = 0;
		for (char c : patron.toCharArray()) if (c == letra) ++veces;
		if (veces == 0) --vidas;
		return veces;
	}
}
