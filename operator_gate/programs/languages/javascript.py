"""The calls that matter in JavaScript and TypeScript."""

from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.dialect import Dialect
from operator_gate.programs.languages.scripting import read_dialect

_DIALECT = Dialect(
    comment=r"//[^\n]*|/\*.*?(?:\*/|$)",
    interpolation=r"\$\{([^{}]*)\}",
    interpolating="`",
    concatenation="+",
    home=r"process\.env\.HOME|[\w.()'\":]*homedir\(\)",
    calls={
        "shell": "exec execSync execaCommand execaCommandSync",
        "run": "spawn spawnSync execFile execFileSync execa execaSync Deno.Command",
        "remove": "rm rmSync rmdir rmdirSync unlink unlinkSync Deno.remove",
        "remove tree": "rimraf rimrafSync rimraf.sync removeSync emptyDir emptyDirSync "
        "fs.remove fse.remove fs-extra.remove",
        "write": "writeFile writeFileSync writeTextFile Bun.write createWriteStream "
        "truncateSync outputFileSync writeJsonSync",
        "append": "appendFile appendFileSync",
        "read": "readFile readFileSync",
        "move": "renameSync fs.rename",
        "copy": "copyFile copyFileSync cpSync",
        "folder": "mkdir mkdirSync",
        "request": "fetch http.get https.get axios.get got.get ky.get",
        "delete request": "axios.delete got.delete ky.delete",
        "sql": "client.query pool.query connection.query $executeRawUnsafe",
        "open path": "openSync",
        "kill": "process.kill",
        "eval": "eval",
        "chdir": "process.chdir",
    },
    argument=lambda index: f"process.argv[{index + 2}]",
    sockets=r"\b(Socket|connect|createConnection)\b",
    backticks_run=False,
)


def read(follow: Follow, call: Invocation) -> Meaning:
    inline = _DIALECT._replace(argument=lambda index: f"process.argv[{index + 1}]")
    return read_dialect(_DIALECT if follow.file else inline, follow, call)
