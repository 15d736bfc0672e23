package hangjury.adapter;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The class that a course asks for.
 *
 * @param implemented an interface that it must implement, or ""
 * @param members the constructors first
 * @param refusals the exception classes that the course's rules name
 */
public record Api(String className, String packageName, String implemented, List<Member> members,
    List<String> refusals) {
  /** Reads the description that the grader leaves in the working folder. */
  public static Api load() throws IOException {
    try (InputStream file = new FileInputStream("api.txt")) {
      Channel lines = new Channel(file, OutputStream.nullOutputStream());
      lines.nextLine();
      lines.field();
      return read(lines);
    }
  }

  /** Reads a description (see api_description.h) from after its first word. */
  public static Api read(Channel lines) throws IOException {
    String className = lines.field();
    String packageName = lines.field();
    String implemented = lines.field();
    List<Member> members = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    for (String verb; lines.nextLine() && !(verb = lines.field()).equals("end");) {
      if (verb.equals("member")) {
        members.add(new Member(lines.field(), lines.field(), lines.field(), new ArrayList<>(),
            new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
      } else if (verb.equals("refusal")) {
        refusals.add(lines.field());
      } else if (!members.isEmpty()) {
        addTo(members.get(members.size() - 1), verb, lines);
      }
    }
    return new Api(className, packageName, implemented, members, refusals);
  }

  private static void addTo(Member member, String verb, Channel lines) {
    switch (verb) {
      case "parameter":
        member.parameters().add(new Member.Parameter(lines.field(), lines.field(), lines.field()));
        break;
      case "throws": member.exceptions().add(lines.field()); break;
      case "near": member.nearNames().add(lines.field()); break;
      case "related": member.relatedNames().add(lines.field()); break;
      default: throw new IllegalStateException("unknown line " + verb);
    }
  }

  /** The first member with that role, or null. */
  public Member member(String role) {
    for (Member member : members) {
      if (member.role().equals(role)) {
        return member;
      }
    }
    return null;
  }
}
