//! What both commands promise about streams, output files and colour, as tests that each runs on its own binary.
//!
//! A command describes itself as a [`Subject`], and [`shared_tests!`](crate::shared_tests) makes a test of each case.

use std::{
    fs::{self, Permissions},
    io,
    os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink},
};

use super::{
    outcome::Outcome,
    sandbox::{Sandbox, is_root},
};

/// A command under test.
#[derive(Debug)]
pub struct Subject {
    /// Makes a fresh folder that holds only [`Self::input`].
    pub sandbox: fn() -> Sandbox,
    /// The name of a file that `show` can draw.
    pub input: &'static str,
    /// The arguments of each subcommand, such that it prints a result and no warning. `check` must find a fault.
    pub printers: &'static [&'static str],
    /// Each way to write a file, as the arguments up to that file's name. The input's name follows it.
    ///
    /// The result must be the same in every run, and longer than 512 bytes.
    pub writers: &'static [&'static str],
}

/// Makes a test of each case in [`testing::shared`](crate::testing::shared), for the given `Subject`.
#[macro_export]
macro_rules! shared_tests {
    ($subject:expr) => {
        $crate::shared_tests!($subject =>
            a_full_disk_is_an_error,
            a_closed_pipe_ends_quietly_and_keeps_a_verdict,
            colour_follows_the_terminal_and_the_environment,
            control_characters_in_names_and_arguments_are_escaped,
            a_mistyped_subcommand_gets_a_suggestion_unless_a_file_has_that_name,
            bash_loads_the_completions_and_other_shells_get_theirs,
            a_file_called_completions_is_still_an_input,
            an_output_that_cannot_be_written_is_refused_by_name,
            a_file_that_can_be_written_but_not_replaced_is_refused_with_the_cause,
            the_input_is_never_overwritten_under_any_name,
            a_write_that_fails_midway_leaves_the_earlier_file_whole,
            an_output_keeps_its_links_permissions_and_owner,
            a_named_pipe_or_a_redirected_stream_is_written_in_place
        );
    };
    ($subject:expr => $($case:ident),*) => {
        $(#[test]
        fn $case() {
            $crate::testing::shared::$case(&$subject);
        })*
    };
}

impl Subject {
    /// Runs `case` on each writer, in a fresh folder.
    fn for_each_writer(&self, case: impl Fn(&Sandbox, &Writer)) {
        for &args in self.writers {
            case(&(self.sandbox)(), &Writer { args, input: self.input });
        }
    }
}

/// One way to write a file.
struct Writer {
    args: &'static str,
    input: &'static str,
}

impl Writer {
    /// The shell command that writes to `output`.
    fn to(&self, output: &str) -> String {
        format!("$0 {} {output} {}", self.args, self.input)
    }
}

/// On standard output it is reported. On standard error it cannot be, and changes no exit code.
pub fn a_full_disk_is_an_error(subject: &Subject) {
    let sandbox = (subject.sandbox)();
    for args in subject.printers.iter().chain(&["--help"]) {
        sandbox.shell(&format!("$0 {args} >/dev/full")).refused("<stdout>: cannot write it");
    }
    for args in ["absent", "--no-such-flag"] {
        sandbox.shell(&format!("$0 {args} 2>/dev/full")).ended_with(2, "");
    }
}

/// The exit code is 0, or 1 where `check` has found a fault.
pub fn a_closed_pipe_ends_quietly_and_keeps_a_verdict(subject: &Subject) {
    let sandbox = (subject.sandbox)();
    for args in subject.printers.iter().chain(&["--help"]) {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let outcome = Outcome::from(sandbox.command(args).stdout(writer).output().unwrap());
        outcome.ended_with(args.starts_with("check").into(), "");
    }
}

/// Each row of the manual's table, at a terminal and in a pipe.
pub fn colour_follows_the_terminal_and_the_environment(subject: &Subject) {
    let sandbox = (subject.sandbox)();
    let show = format!("show {}", subject.input);
    let in_a_pipe = |variables| sandbox.shell(&format!("TERM=xterm {variables} $0 {show}")).ended_with(0, "");
    let at_a_terminal = |variables| sandbox.at_a_terminal(variables, &show).replace("\r\n", "\n");
    let plain = in_a_pipe("");
    let coloured = at_a_terminal("");
    assert!(!plain.is_empty() && !plain.contains('\x1b') && coloured.contains("\x1b["), "{plain}{coloured}");
    for (variables, terminal, pipe) in [
        ("NO_COLOR=1", &plain, &plain),
        ("NO_COLOR=", &coloured, &plain),
        ("NO_COLOR=1 CLICOLOR_FORCE=1", &plain, &plain),
        ("CLICOLOR_FORCE=1", &coloured, &coloured),
        ("CLICOLOR_FORCE=1 CLICOLOR=0 TERM=dumb", &coloured, &coloured),
        ("CLICOLOR=0", &plain, &plain),
        ("CLICOLOR=1", &coloured, &plain),
        ("TERM=dumb", &plain, &plain),
        ("TERM=dumb CLICOLOR=1", &coloured, &plain),
        ("TERM=dumb CI=true", &coloured, &plain),
    ] {
        assert_eq!((&at_a_terminal(variables), &in_a_pipe(variables)), (terminal, pipe), "{variables}");
    }
}

/// In errors, verdicts, clap's messages and the help, even where colour lets escape codes through.
pub fn control_characters_in_names_and_arguments_are_escaped(subject: &Subject) {
    let sandbox = (subject.sandbox)();
    let input = subject.input;
    let name = "a\x1b[5m\n\u{202e}z";
    let escaped = r"a\u{1b}[5m\n\u{202e}z";
    sandbox.write(name, &sandbox.read(input));
    for script in [
        r#"$0 check "$N""#,
        r#"$0 "$N.absent""#,
        r#"$0 show "$N" --svg "$N""#,
        r#"$0 show "$N" --svg "$N.absent/out""#,
        r#"$0 generate --size "$N""#,
        r#"$0 generate "--$N""#,
        r#"$0 "$N" "$N""#,
        r#"ln -s $0 "$N.link"; "./$N.link" --help"#,
    ] {
        let shown = sandbox.shell(&format!("export CLICOLOR_FORCE=1 N='{name}'; {script} 2>&1")).stdout;
        assert!(shown.contains(escaped) && !shown.contains("\x1b[5m") && !shown.contains('\u{202e}'), "{shown:?}");
    }
}

/// With any arguments after it. A word that follows a real subcommand is only ever a file.
pub fn a_mistyped_subcommand_gets_a_suggestion_unless_a_file_has_that_name(subject: &Subject) {
    let sandbox = (subject.sandbox)();
    for args in ["chek", "chek one", "chek one two", "chek --strict"] {
        sandbox.run(args).refused("there is no subcommand or file called `chek`; did you mean `check`?");
    }
    sandbox.run("verify").refused("called `verify`; the subcommands are ");
    sandbox.run("show chek").refused("chek: cannot read it");
    sandbox.write("chek", "?");
    sandbox.run("chek").refused("error: chek:1: ");
    sandbox.run("chek one").refused("unexpected argument `one`");
}

/// Bash completes a subcommand, a flag and a value with them.
pub fn bash_loads_the_completions_and_other_shells_get_theirs(subject: &Subject) {
    let script = r#"
        eval "$("$1" completions bash)"
        name=${1##*/}
        read -r _ options <<<"$(complete -p "$name")"
        function=${options#*-F }
        offer() {
            COMP_WORDS=("$name" "$@") COMP_CWORD=$#
            "${function%% *}" "$name" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
            echo "${COMPREPLY[*]}"
        }
        offer gen; offer generate --out-d; offer completions z"#;
    let sandbox = (subject.sandbox)().with_file("script", script);
    assert_eq!(sandbox.shell("bash script $0").ended_with(0, ""), "generate\n--out-dir\nzsh\n");
    for shell in ["zsh", "fish", "elvish", "PowerShell"] {
        assert!(sandbox.run(&format!("completions {shell}")).ended_with(0, "").contains("out-dir"), "{shell}");
    }
    // zsh looks for the subcommand in the first word that is no flag.
    let zsh = sandbox.run("completions zsh").succeeded();
    assert!(zsh.contains("case $line[1] in") && !zsh.contains("$line[2]"), "{zsh}");
    sandbox.run("completions tcsh").refused("possible values: bash");
    sandbox.shell("$0 completions bash >/dev/full").refused("<stdout>: cannot write it");
}

/// Unless the name of a shell follows it.
pub fn a_file_called_completions_is_still_an_input(subject: &Subject) {
    let sandbox = (subject.sandbox)();
    sandbox.run("completions").refused("<SHELL>");
    sandbox.write("completions", "?");
    sandbox.run("completions").refused("completions:1: ");
    assert!(sandbox.run("completions bash").succeeded().contains("complete -F"));
}

/// A missing folder, a folder, a loop of links and a full device.
pub fn an_output_that_cannot_be_written_is_refused_by_name(subject: &Subject) {
    subject.for_each_writer(|sandbox, writer| {
        symlink("loop", sandbox.path("loop")).unwrap();
        for output in ["absent/out", "absent/", "absent/.", ".", "loop", "/dev/full"] {
            sandbox.shell(&writer.to(output)).refused(&format!("error: {output}: cannot write it: "));
        }
        assert_eq!(sandbox.names(), [subject.input, "loop"]);
    });
}

/// In a folder that takes no new file, and as another user's file in a sticky folder.
pub fn a_file_that_can_be_written_but_not_replaced_is_refused_with_the_cause(subject: &Subject) {
    subject.for_each_writer(|sandbox, writer| {
        sandbox.shell("mkdir folder; echo earlier >folder/out; chmod 666 folder/out").succeeded();
        let write_in_folder_of_mode = |mode| {
            let args = format!("{} folder/out {}", writer.args, writer.input);
            fs::set_permissions(sandbox.path("folder"), Permissions::from_mode(mode)).unwrap();
            let outcome = Outcome::from(sandbox.unprivileged("", &args).output().unwrap());
            fs::set_permissions(sandbox.path("folder"), Permissions::from_mode(0o755)).unwrap();
            // A solve that found out only at its end would print its solution.
            assert_eq!((outcome.stdout.as_str(), sandbox.names_in("folder").len()), ("", 1), "{outcome:?}");
            outcome
        };
        write_in_folder_of_mode(0o555).refused("folder/out: cannot write it: its folder takes no new file");
        assert_eq!(sandbox.read("folder/out"), "earlier\n");
        // Only when the tests run as root does the file belong to another user than the command.
        let in_sticky_folder = write_in_folder_of_mode(0o1777);
        if is_root() {
            in_sticky_folder.refused("folder/out: cannot write it: it is another user's, in a sticky folder");
        } else {
            in_sticky_folder.succeeded();
        }
    });
}

/// By its own name, through a symbolic or a hard link, and as standard input.
pub fn the_input_is_never_overwritten_under_any_name(subject: &Subject) {
    subject.for_each_writer(|sandbox, writer| {
        let input = subject.input;
        let before = sandbox.read(subject.input);
        symlink(input, sandbox.path("link")).unwrap();
        fs::hard_link(sandbox.path(input), sandbox.path("twin")).unwrap();
        let from_stdin = format!("$0 {} ./{input} - <{input}", writer.args);
        for script in [writer.to(input), writer.to("link"), writer.to("twin"), from_stdin] {
            sandbox.shell(&script).refused("this is an input, and is never overwritten");
        }
        assert_eq!(sandbox.read(input), before);
    });
}

/// No temporary file stays either.
pub fn a_write_that_fails_midway_leaves_the_earlier_file_whole(subject: &Subject) {
    subject.for_each_writer(|sandbox, writer| {
        sandbox.write("out", "earlier");
        sandbox.shell(&format!("ulimit -f 1; {}", writer.to("out"))).refused("out: cannot write it");
        assert_eq!(sandbox.read("out"), "earlier");
        assert_eq!(sandbox.names(), [subject.input, "out"]);
    });
}

/// A new file gets the usual permissions, and a replaced one keeps its own.
pub fn an_output_keeps_its_links_permissions_and_owner(subject: &Subject) {
    subject.for_each_writer(|sandbox, writer| {
        let link = sandbox.path("link");
        let target = sandbox.path("target");
        let mode = || target.metadata().unwrap().permissions().mode() & 0o777;
        symlink("target", &link).unwrap();
        sandbox.shell(&format!("umask 022; {}", writer.to("link"))).succeeded();
        assert_eq!(mode(), 0o644);

        sandbox.write("target", "earlier");
        fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
        if is_root() {
            chown(&target, Some(1234), Some(5678)).unwrap();
        }
        let owner = || target.metadata().map(|file| [file.uid(), file.gid()]).unwrap();
        let earlier_owner = owner();
        sandbox.shell(&writer.to("link")).succeeded();
        assert_eq!((link.is_symlink(), mode(), owner()), (true, 0o640, earlier_owner));
        assert_eq!(sandbox.read("target"), sandbox.shell(&writer.to("-")).succeeded());
    });
}

/// What others write to the same file, before and after, stays in order.
pub fn a_named_pipe_or_a_redirected_stream_is_written_in_place(subject: &Subject) {
    subject.for_each_writer(|sandbox, writer| {
        let result = sandbox.shell(&writer.to("-")).succeeded();
        assert_eq!(sandbox.shell(&format!("mkfifo pipe; {} & cat pipe", writer.to("pipe"))).succeeded(), result);
        assert!(sandbox.path("pipe").metadata().unwrap().file_type().is_fifo());

        for script in [
            format!("(echo before; {} && echo after) >log", writer.to("/dev/stdout")),
            format!("(echo before; {} && echo after) >log", writer.to("log")),
            format!("(echo before >&2; {} && echo after >&2) 2>log", writer.to("/dev/stderr")),
            format!("echo before >log; {} >>log && echo after >>log", writer.to("/dev/stdout")),
            format!("echo before >log; {} 3>>log && echo after >>log", writer.to("/dev/fd/3")),
        ] {
            sandbox.shell(&script).succeeded();
            assert_eq!(sandbox.read("log"), format!("before\n{result}after\n"), "{script}");
        }
    });
}
