import {
  TYPES_FOLDER,
  TYPES_HEADER,
  identifier,
  levelClassName,
  literal,
  oneLine,
  unusedName,
  type ClassModel,
  type GameModel,
  type Language,
  type Member,
  type ValueType,
} from './model';

/** What a class inherits, which no field may hide. */
const OF_EVERY_CLASS = [
  ...['OtherFields', 'Equals', 'Finalize', 'GetHashCode', 'GetType'],
  ...['MemberwiseClone', 'ReferenceEquals', 'ToString'],
];
const OF_EVERY_LEVEL = ['Format', 'Game', 'Name', 'Role', 'Target'];

/** C# 6 and Newtonsoft Json.NET, which Unity has as a package. */
export const csharp: Language = {
  title: 'C#',
  indexPath: `${TYPES_FOLDER}/Levels.cs`,
  gamePath: (id) => `${TYPES_FOLDER}/${id}.level.cs`,
  index,
  game,
};

function game({ title, level, parts }: GameModel): string {
  const classes = [level, ...parts].map(({ name }) => name);
  const fields = ({ members }: ClassModel, inherited: readonly string[] = []): string[][] => {
    const taken = new Set([...OF_EVERY_CLASS, ...inherited, ...classes]);
    return members.map((member) => field(member, unusedName(identifier(member.key), taken)));
  };
  const nested = parts.map((part) => block(`public partial class ${part.name} : JsonGroup`, fields(part)));
  const body = block(`public partial class ${level.name} : Level`, [
    ...fields(level, OF_EVERY_LEVEL),
    ...nested,
  ]);
  return [
    TYPES_HEADER,
    'using Newtonsoft.Json;',
    '',
    ...block('namespace Levelwright', [[...summary(`A level of ${title}.`), ...body]]),
    '',
  ].join('\n');
}

function field({ key, type, isAlwaysThere, description = '' }: Member, name: string): string[] {
  const words = wordsOf(type);
  const isNumberOrFlag = ['int', 'long', 'double', 'bool'].includes(type.kind);
  const notes = [
    description.replace(/(?<=[\p{L}\p{N}])$/u, '.'),
    words.length > 0 ? `One of ${words.map(literal).join(', ')}.` : '',
    isAlwaysThere ? '' : 'Null if it is left out.',
  ];
  const mark = isNumberOrFlag && !isAlwaysThere ? '?' : '';
  return [
    ...summary(notes.join(' ')),
    `[JsonProperty(${literal(key)})] public ${spelt(type)}${mark} ${name};`,
  ];
}

function wordsOf(type: ValueType): readonly string[] {
  return type.kind === 'list' ? wordsOf(type.of) : type.kind === 'string' ? type.words : [];
}

function spelt(type: ValueType): string {
  if (type.kind === 'list') return `${spelt(type.of)}[]`;
  if (type.kind === 'class') return type.name;
  return type.kind === 'any' ? 'Newtonsoft.Json.Linq.JToken' : type.kind;
}

function summary(text: string): string[] {
  const safe = oneLine(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return safe === '' ? [] : [`/// <summary>${safe}</summary>`];
}

function block(head: string, parts: readonly string[][]): string[] {
  const lines = parts.flatMap((part, i) => (i === 0 ? part : ['', ...part]));
  return [head, '{', ...lines.map((line) => line && `    ${line}`), '}'];
}

function index(ids: readonly string[]): string {
  const games = ids.map((id) => `            { ${literal(id)}, typeof(${levelClassName(id)}) },\n`);
  return `${TYPES_HEADER}
// It needs Json.NET. In Unity, add the package com.unity.nuget.newtonsoft-json.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Levelwright
{
    public abstract class JsonGroup
    {
        /// <summary>Fields of your own, which the game does not declare.</summary>
        [JsonExtensionData] public IDictionary<string, JToken> OtherFields = new Dictionary<string, JToken>();
    }

    public partial class Level : JsonGroup
    {
        [JsonProperty("format")] public int Format;
        [JsonProperty("game")] public string Game;
        [JsonProperty("name")] public string Name;
        [JsonProperty("role")] public string Role;
        [JsonProperty("target")] public double? Target;
    }

    /// <summary>index.json, which lists the levels in the order of play.</summary>
    public partial class LevelIndex : JsonGroup
    {
        [JsonProperty("format")] public int Format;
        [JsonProperty("generator")] public string Generator;
        [JsonProperty("levels")] public LevelEntry[] Levels;
    }

    public partial class LevelEntry : JsonGroup
    {
        /// <summary>From the folder of index.json.</summary>
        [JsonProperty("file")] public string File;
        [JsonProperty("game")] public string Game;
        [JsonProperty("name")] public string Name;
        [JsonProperty("role")] public string Role;
        /// <summary>Null, like the chapter, for a level that is in no campaign.</summary>
        [JsonProperty("campaign")] public string Campaign;
        [JsonProperty("chapter")] public string Chapter;
    }

    public static class Levels
    {
        static readonly Dictionary<string, Type> Games = new Dictionary<string, Type>
        {
${games.join('')}        };

        public static LevelIndex ReadIndex(string json)
        {
            return Parse(json).ToObject<LevelIndex>(Serializer());
        }

        /// <summary>A level, as the class of its game.</summary>
        public static Level Read(string json)
        {
            JObject fields = Parse(json);
            Type type;
            if (!Games.TryGetValue((string)fields["game"] ?? "", out type)) type = typeof(Level);
            return (Level)fields.ToObject(type, Serializer());
        }

        /// <summary>Throws if the level is of another game.</summary>
        public static T Read<T>(string json) where T : Level
        {
            return (T)Read(json);
        }

        /// <summary>Every level, in order. The function is given a path from the export's folder.</summary>
        public static Level[] ReadAll(Func<string, string> readText)
        {
            return ReadIndex(readText("index.json")).Levels.Select(entry => Read(readText(entry.File))).ToArray();
        }

        // Text that looks like a date stays text, and a whole number may be written 3.0.
        static JObject Parse(string json)
        {
            using (var reader = new JsonTextReader(new StringReader(json)) { DateParseHandling = DateParseHandling.None })
            {
                return JObject.Load(reader);
            }
        }

        // A field called $id or $type is a field like any other.
        static JsonSerializer Serializer()
        {
            return new JsonSerializer { MetadataPropertyHandling = MetadataPropertyHandling.Ignore };
        }
    }
}
`;
}
