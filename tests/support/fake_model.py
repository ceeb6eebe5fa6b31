"""A scripted model behind the Anthropic, OpenAI and Gemini wire formats, on loopback."""

import json
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]
TEXT_KEYS = {"text", "content", "system", "instructions", "output", "error"}


@dataclass
class Call:
    """One scripted tool call and what the model was told about it."""

    tool: str
    input: Json | str  # a string is a Codex free-form call, such as apply_patch
    server: str | None = None  # Codex only: the MCP server, sent as a namespace
    id: str = ""
    tokens: int = 10  # the size of the context, as the reply reports it
    ends_turn: bool = False  # the model says "done" after it, before any further call
    result: str | None = None
    is_error: bool | None = None  # None where the wire format has no such flag


def walk(node: Any) -> Iterator[Json]:
    """Yield every JSON object under node."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


def text_of(node: Any) -> str:
    """Join the prose in a request or result, leaving out tool definitions."""
    if isinstance(node, dict):
        node = [
            value
            for key, value in node.items()
            if key != "tools" and (key in TEXT_KEYS or not isinstance(value, str))
        ]
    if isinstance(node, list):
        return "\n".join(filter(None, map(text_of, node)))
    return node if isinstance(node, str) else ""


def offered_tools(requests: list[Json]) -> dict[str, list[str]]:
    """Return the tools that the requests offer the model, each with the names of its fields."""
    lists = (node.get(key) for node in walk(requests) for key in ("tools", "functionDeclarations"))
    tools = (tool for each in lists if isinstance(each, list) for tool in each)
    schemas = ("input_schema", "parameters", "parametersJsonSchema")
    return {
        tool["name"]: [name for key in schemas for name in tool.get(key, {}).get("properties", {})]
        for tool in tools
        if "name" in tool and "tools" not in tool  # one that holds tools is a namespace
    }


def sse(events: list[Json]) -> str:
    return "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)


def anthropic_reply(call: Call | None, serial: int, stream: bool) -> str:
    block: Json = {"type": "text", "text": "done"}
    empty: Json = {"text": ""}
    delta: Json = {"type": "text_delta", "text": "done"}
    if call:
        block = {"type": "tool_use", "id": call.id, "name": call.tool, "input": call.input}
        empty = {"input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call.input)}
    stop = {"stop_reason": "tool_use" if call else "end_turn", "stop_sequence": None}
    usage = {"input_tokens": call.tokens if call else 10, "output_tokens": 5}
    message: Json = {"id": f"msg_{serial}", "type": "message", "role": "assistant"}
    message |= {"model": "fake-model", "content": [], "usage": usage}
    if not stream:
        return json.dumps(message | stop | {"content": [block]})
    return sse([
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": block | empty},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": usage},
        {"type": "message_stop"},
    ])  # fmt: skip


def responses_reply(call: Call | None, serial: int) -> str:
    item: Json = {"type": "message", "role": "assistant", "id": f"msg_{serial}"}
    item["content"] = [{"type": "output_text", "text": "done"}]
    if call:
        item = {"call_id": call.id, "name": call.tool}
        if isinstance(call.input, str):
            item |= {"type": "custom_tool_call", "input": call.input}
        else:
            item |= {"type": "function_call", "arguments": json.dumps(call.input)}
        if call.server:
            item["namespace"] = f"mcp__{call.server.replace('-', '_')}"
    tokens = call.tokens if call else 10
    usage = {"input_tokens": tokens, "output_tokens": 5, "total_tokens": tokens + 5}
    return sse([
        {"type": "response.created", "response": {"id": f"resp_{serial}"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"resp_{serial}", "usage": usage}},
    ])  # fmt: skip


def gemini_reply(call: Call | None, stream: bool) -> str:
    part: Json = {"text": "done" if stream else "<state_snapshot>done</state_snapshot>"}
    if call:
        part = {"functionCall": {"id": call.id, "name": call.tool, "args": call.input}}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    tokens = call.tokens if call else 10
    usage = {"promptTokenCount": tokens, "candidatesTokenCount": 5, "totalTokenCount": tokens + 5}
    body = json.dumps({"candidates": [candidate], "usageMetadata": usage})
    return f"data: {body}\n\n" if stream else body


@dataclass
class FakeModel:
    """Plays the script to requests that offer tools; side requests just get "done"."""

    calls: list[Call]
    requests: list[Json] = field(default_factory=list)
    sent: int = 0
    pausing: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)

    def answer(self, path: str, body: Json) -> str | None:
        route = path.partition("?")[0].lower()
        if route.endswith(("count_tokens", "counttokens")):
            return json.dumps({"input_tokens": 10, "totalTokens": 10})
        if not route.endswith(("/messages", "/responses", "generatecontent")):
            return None
        with self.lock:
            call = None
            if any(node.get("tools") for node in walk(body)):
                self.requests.append(body)
                self.collect(body)
                if self.sent < len(self.calls) and not self.pausing:
                    call = self.calls[self.sent]
                    self.sent += 1
                self.pausing = bool(call and call.ends_turn)
            serial = int.from_bytes(os.urandom(4), "big")
        if route.endswith("/messages"):
            return anthropic_reply(call, serial, bool(body.get("stream")))
        if route.endswith("/responses"):
            return responses_reply(call, serial)
        return gemini_reply(call, "stream" in route)

    def collect(self, body: Json) -> None:
        for node in walk(body):
            kind, failed = str(node.get("type")), None
            if kind == "tool_result":
                key, value = node["tool_use_id"], node.get("content")
                failed = bool(node.get("is_error"))
            elif kind.endswith("_call_output"):
                key, value = node["call_id"], node.get("output")
            elif "functionResponse" in node:
                reply = node["functionResponse"]
                key, value = reply.get("id", ""), reply["response"]
                failed = "error" in value
            else:
                continue
            for call in self.calls:
                if call.result is None and key.endswith(call.id.partition("_")[2]):
                    call.result, call.is_error = text_of(value), failed


def serve(model: FakeModel) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            reply = model.answer(self.path, json.loads(raw or b"{}"))
            data = (reply or "{}").encode()
            kind = "application/json" if data.startswith(b"{") else "text/event-stream"
            self.send_response(200 if reply else 404)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server
